# Ways of writing each term, and of leaving it out or taking it back. Model-labelled. A ¶ opens another clause.
hipaa-baa.permitted-uses:
  met:
  - Vendor is authorized to use and disclose PHI as reasonably necessary to provide the Services.
  - Vendor may use PHI to perform the services. Vendor shall not sell PHI or use it for marketing without an authorization.
  - 'Vendor may use PHI: (a) to provide the Services; (b) for its management and administration; and (c) for data aggregation.'
  not accused:
  - Vendor may use PHI solely to store it, and will not use or disclose it for aims of its own.
  - Clinic permits Vendor to use PHI in performing the work described in the Master Agreement.
  - Vendor shall use PHI solely for the purpose of collecting overdue accounts for Clinic.
  - PHI may be used and disclosed by Vendor for the purposes of coding and billing.
  - Vendor may create, receive, maintain and transmit PHI on behalf of Clinic to deliver the hosting services.
  - Except as otherwise limited in this Agreement, Vendor may use or disclose PHI to perform functions, activities or services for Clinic, provided that such use would not violate the Privacy Rule if done by Clinic.
  - Vendor is hereby licensed to make such use and disclosure of PHI as the proper performance of the Services may require.
  - Vendor may handle PHI in order to shred, store and retrieve Clinic's charts.
  - Vendor uses PHI to send appointment reminders for Clinic.
  - Vendor may use and disclose PHI as needed for the Services, for its own proper management and administration, and as required by law.
  - Vendor's permitted uses and disclosures of PHI are those needed to adjudicate claims.
  - Resident Information may be used and disclosed by Vendor to run the ward system.
  - The only purposes for which Vendor may use or disclose PHI are claims review and reporting to Clinic.
  - PHI is entrusted to Vendor for one purpose, which is medical coding, and Vendor may use and disclose it for that purpose.
  - Vendor may use PHI to perform the services. Vendor may de-identify PHI and may license the de-identified data.
  not cleared:
  - Vendor may use PHI to perform the services. Vendor may also use PHI to develop and improve its own products, whether or not Clinic could do so.
  - Vendor may use PHI to perform the services. Clinic grants Vendor a perpetual right to sell PHI to data brokers.
  - Vendor may use PHI to perform the services. Vendor is free to share patient names and diagnoses with advertisers in return for payment.
  - Vendor may use PHI to perform the services. Nothing in this Agreement prevents Vendor from using PHI for its own marketing.
  - Vendor may use and disclose PHI for any purpose it considers appropriate.
hipaa-baa.no-other-use:
  met:
  - Vendor shall refrain from using or disclosing PHI except as permitted by this Agreement or required by law.
  - Vendor agrees not to use or further disclose PHI other than as this Agreement or the law requires.
  not accused:
  - No use or disclosure of PHI shall be made by Vendor save as permitted hereunder or required by law.
  - Vendor is prohibited from using or disclosing PHI in any manner not permitted by this Agreement or required by law.
  - Vendor will limit its use and disclosure of PHI to what this Agreement permits or the law requires.
  - Vendor may not use PHI or pass it on beyond what Section 2 allows, unless the law compels it.
  - Vendor shall make no other use or disclosure of PHI, except where required by law.
  - Save as aforesaid or as the law compels, Vendor shall neither use nor divulge the PHI.
  - Any use or disclosure beyond those permitted by this Agreement or required by law is forbidden.
  - Vendor shall confine its uses and disclosures of PHI to those this Agreement permits or requires and those required by law.
  - Apart from those uses, and any that the law requires, Vendor will not use or disclose PHI.
  - Vendor shall hold PHI in confidence and shall not use or release it except under this Agreement or as required by law.
  - Vendor won't do anything else with PHI unless this Agreement says so or the law makes it.
  - Vendor covenants that it will make no use or disclosure of PHI which is not permitted or required hereby or required by law.
  not cleared:
  - Vendor shall not use or disclose PHI in a manner that would violate the Privacy Rule if done by Clinic.
  - Vendor shall limit its use and disclosure of PHI to the minimum necessary.
  - Vendor's present aim is to avoid using or disclosing PHI beyond what this Agreement permits or the law requires.
  - Vendor will not use or disclose PHI other than as this Agreement permits or the law requires. That is not a binding promise.
  - Vendor will try to avoid using or disclosing PHI other than as permitted by this Agreement.
  - Vendor shall not use or disclose PHI other than as permitted by this Agreement. Notwithstanding the foregoing, Vendor may disclose PHI to its affiliates for purposes outside this Agreement.
  - Vendor shall not use or disclose PHI other than as permitted by this Agreement. The list of uses in this Agreement is illustrative only and does not limit Vendor's use of PHI.
  - Vendor shall not use or disclose PHI other than as permitted by this Agreement or as required by law or as it otherwise sees fit.
  - Vendor shall not knowingly use or disclose PHI other than as permitted by this Agreement or as required by law.
  - Vendor shall not use or disclose PHI other than as permitted by this Agreement, as required by law, or as its own policies allow.
  its clause is raised:
  - Vendor shall not use or disclose PHI other than as permitted by this Agreement. ¶ If this Agreement conflicts with the Master Services Agreement, the Master Services Agreement controls.
hipaa-baa.safeguards:
  met:
  - Vendor maintains appropriate safeguards for PHI and complies with the Security Rule.
  - Vendor shall implement safeguards for ePHI as required by the Security Rule.
  not accused:
  - Vendor shall protect PHI with appropriate administrative, physical and technical safeguards and shall satisfy 45 CFR 164.308, 164.310, 164.312 and 164.316.
  - Vendor shall safeguard PHI against any use or disclosure not allowed here and, for ePHI, shall adhere to Subpart C.
  - Vendor will put in place and keep up suitable safeguards to stop other uses or disclosures. For ePHI it will meet the standards of 45 CFR Part 164, Subpart C.
  - Vendor shall take appropriate measures to prevent any other use or disclosure of PHI, and is bound by the Security Rule.
  - Vendor shall guard PHI with appropriate safeguards and, for electronic PHI, shall do everything the Security Rule requires.
  - Vendor warrants that it has and will keep appropriate safeguards for PHI, and that it complies with the Security Rule.
  - Vendor is responsible for maintaining appropriate safeguards for PHI and for complying with the Security Rule.
  not cleared:
  - Vendor shall use commercially reasonable efforts to maintain safeguards for PHI and to comply with the Security Rule.
  - Clinic shall maintain appropriate safeguards for PHI and comply with the Security Rule.
  - Vendor shall maintain safeguards for PHI and comply with the Security Rule. Vendor makes no commitment that its backup systems meet the Security Rule.
  - Vendor shall maintain safeguards for PHI and comply with the Security Rule. PHI held in test environments is exempt from the safeguards described above.
  - Vendor shall maintain safeguards for PHI and comply with the Security Rule. ¶ Clinic excuses Vendor from the Security Rule.
  its clause is raised:
  - Vendor shall maintain safeguards for PHI and comply with the Security Rule. ¶ The service is provided as is, with no security commitments of any kind.
hipaa-baa.report-misuse:
  met:
  - Vendor shall give written notice to Clinic's privacy officer of (i) any use or disclosure of PHI outside this Agreement and (ii) any breach of unsecured PHI, in each case within 20 days of discovery.
  not accused:
  - Vendor shall promptly give Clinic written notice of any unauthorized use or disclosure of PHI, including any Breach of Unsecured PHI.
  - Any use or disclosure of PHI not permitted by this Agreement, and any Breach of Unsecured PHI, shall be reported to Clinic within ten days of discovery.
  - Clinic shall be notified by Vendor within five business days of any impermissible use or disclosure and of any breach of unsecured PHI.
  - If PHI is used or disclosed in a way this Agreement does not allow, or there is a breach of unsecured PHI, Vendor must let Clinic know within 10 days.
  - Vendor shall report to Clinic any non-permitted use or disclosure. Vendor shall notify Clinic of a Breach without unreasonable delay and in no case later than sixty (60) calendar days after discovery.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. Vendor shall not notify the media without Clinic's approval.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. Vendor may give the first notice of a Breach by telephone.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. Vendor shall pay for 24 months of credit monitoring after notice of a Breach.
  - Vendor shall apprise Clinic within five days of every use or disclosure of PHI not sanctioned hereby, and of every breach of unsecured PHI.
  - Within ten days after discovery, Vendor must disclose to Clinic any non-permitted use or disclosure of PHI and any Breach.
  - Should Vendor learn of any use or disclosure that this Agreement does not authorize, it will write to Clinic within ten days. The same goes for any breach of unsecured PHI.
  not cleared:
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI within sixty business days after discovery.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI within 30 days after Vendor confirms it.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. Only breaches affecting 500 or more individuals need be reported.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. Vendor has 120 days from discovery to give notice of a Breach.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI that Vendor considers material.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI in its annual compliance summary.
  - Vendor shall mitigate any unauthorized use or disclosure and shall pay the costs of notice of any Breach of Unsecured PHI.
  - Clinic shall report to Vendor any unauthorized use or disclosure and any Breach of Unsecured PHI.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. A Breach is not treated as discovered until Vendor's investigation is complete.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. Vendor may delay notice of a Breach for up to six months.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. ¶ The time for giving notice of a breach under Section 1 is extended to ninety days.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. ¶ Section 1 shall have no force or effect.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. ¶ Whether to tell Clinic about an improper disclosure is entirely up to Vendor.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. ¶ Clinic waives notice of any use or disclosure not permitted by this Agreement.
  - Vendor shall report any unauthorized use or disclosure and any Breach of Unsecured PHI. ¶ Clinic agrees that Vendor won't be telling it about breaches of unsecured PHI.
hipaa-baa.subcontractors:
  met:
  - Vendor shall enter into a business associate agreement with each subcontractor that imposes obligations no less protective than these.
  not accused:
  - Vendor shall flow down the terms of this Agreement to every subcontractor that handles PHI.
  - Each subcontractor with access to PHI must first sign a written agreement containing the same restrictions as this one.
  - Vendor may engage subcontractors only if they agree in writing to the same restrictions and conditions.
  - Vendor will require any agent to whom it provides PHI to agree to be bound by the restrictions that apply to Vendor.
  - Vendor shall obtain satisfactory written assurances from its subcontractors that they will abide by the same conditions.
  - Vendor shall exact from every subcontractor a written undertaking to observe the like restrictions and conditions.
  - Before Vendor lets another company handle PHI, that company has to sign up to the same promises Vendor has made here.
  - Vendor shall pass these same obligations down, in writing, to each subcontractor that receives PHI.
  - Vendor's subcontractors shall be bound in writing to restrictions and conditions no less strict than these.
  - Vendor may use subcontractors, provided each first agrees in writing to the same restrictions and conditions.
  - Vendor shall see that any subcontractor is placed under the same restrictions and conditions by written contract.
  not cleared:
  - Vendor is responsible for the acts of its subcontractors.
  - Vendor will encourage its subcontractors to follow the same restrictions.
  - Vendor shall require its subcontractors to keep PHI confidential.
  - Vendor shall ensure that subcontractors agree to the same restrictions. Offshore affiliates and cloud providers are not considered subcontractors and may receive PHI on their own standard terms.
  - Vendor shall ensure that subcontractors agree to the same restrictions. ¶ Vendor may give PHI to its overseas partners without any written agreement.
  - Vendor shall ensure that subcontractors agree to the same restrictions. ¶ Vendor's subcontractors are not bound by this Agreement, and Vendor won't ask them to be.
  - Vendor shall ensure that subcontractors agree to the same restrictions. ¶ No subcontractor of Vendor shall be required to sign a business associate agreement.
  - Vendor shall ensure that its first-tier subcontractors located in the United States agree to the same restrictions, but not others.
  - Vendor shall ensure that subcontractors agree to such restrictions as Vendor thinks suitable.
  - Vendor will tell its subcontractors about the restrictions that apply to Vendor.
  - Vendor shall ensure that any subcontractors located in the United States agree to the same restrictions.
  - Vendor shall ensure that its domestic subcontractors agree to the same restrictions.
  - Vendor shall ensure that subcontractors whose contracts exceed $100,000 agree to the same restrictions.
  - Vendor shall use commercially reasonable efforts to ensure that any subcontractors that receive PHI agree to the same restrictions and conditions that apply to Vendor, and agree to comply with Subpart C.
hipaa-baa.access:
  not accused:
  - Within ten days of Clinic's request, Vendor shall furnish PHI held in a Designated Record Set so that Clinic can meet its obligations under 45 CFR 164.524.
  - Vendor shall give individuals access to their PHI as HIPAA requires.
  - Vendor shall allow an Individual to inspect and copy his or her PHI.
  - Vendor shall make PHI available for access, amendment and accounting in accordance with 45 CFR 164.524, 164.526 and 164.528.
  - Vendor shall make PHI available to Clinic under 45 CFR 164.524, and shall forward to Clinic any request that it receives directly.
  - Vendor shall, on demand, surrender to Clinic such PHI as is needed to afford a patient access under 45 CFR 164.524.
  - If a patient wants a copy of her chart, Vendor will get it to Clinic within a week.
  - Vendor shall support Clinic's response to access requests under 45 CFR 164.524 by exporting the PHI within 10 days.
  - Vendor will supply records within 10 days so that Clinic can honor an individual's right of access.
  - Vendor shall place PHI in a designated record set at Clinic's disposal for purposes of individual access.
  - Vendor will help Clinic answer patients' requests for copies of their records by supplying the PHI it holds.
  not cleared:
  - Vendor shall limit access to PHI to individuals who need it.
  - Vendor shall provide Clinic with access to the portal.
  - Vendor shall make PHI available under 45 CFR 164.524 within 120 days of a request.
  - Vendor shall make PHI available under 45 CFR 164.524. Vendor may withhold PHI, including for patient access requests, while any invoice is unpaid.
  - Vendor shall make PHI available under 45 CFR 164.524 only if Clinic has purchased the premium plan.
  - Vendor shall make PHI available under 45 CFR 164.524. ¶ Patient access requests are Clinic's problem alone, and Vendor will supply no records for them.
  - Vendor shall make PHI available under 45 CFR 164.524. ¶ Clinic releases Vendor from any duty to provide PHI for individual access.
  - Clinic shall make PHI available to individuals under 45 CFR 164.524.
  - The parties acknowledge that individuals have a right of access to PHI under 45 CFR 164.524.
  - Vendor shall refer to Clinic any individual who asks for access to PHI.
  - Vendor shall make PHI available under 45 CFR 164.524 subject to the availability of staff.
hipaa-baa.amendment:
  met:
  - Vendor shall make PHI available for amendment and incorporate amendments as directed.
  not accused:
  - At Clinic's direction Vendor will update or correct records in a Designated Record Set under 45 CFR 164.526.
  - Vendor shall make any amendments to PHI that Clinic directs or agrees to.
  - Vendor shall make PHI available for access, amendment and accounting in accordance with 45 CFR 164.524, 164.526 and 164.528.
  - When Clinic accepts a patient's request to correct a record, Vendor will make the correction within ten days.
  - Vendor shall enter such amendments in the PHI as Clinic shall direct pursuant to 45 CFR 164.526.
  - Vendor shall make PHI available for amendment under 45 CFR 164.526 and give effect to any amendment.
  - Vendor will process amendments to PHI as instructed by Clinic.
  - Vendor will pull the file and attach the amendment to it.
  - If Clinic approves a correction to a patient's record, Vendor will put it in within ten days.
  not cleared:
  - This Agreement may be amended only in writing, and Vendor shall keep a record of each amendment.
  - Vendor shall make PHI available for amendment under 45 CFR 164.526 and review, without obligation to incorporate, any amendments that Clinic directs.
  - Vendor shall amend PHI as directed. Records stored in the archive tier are read-only and will not be amended.
  - Vendor shall amend PHI as directed. ¶ Once stored, PHI cannot be changed, and Vendor will decline requests to correct it.
  - Individuals may ask Clinic to amend their PHI under 45 CFR 164.526.
  - Vendor shall forward to Clinic any request to amend PHI.
hipaa-baa.accounting:
  not accused:
  - Vendor shall keep a record of its disclosures of PHI and hand it to Clinic on request so Clinic can account for them.
  - Vendor agrees to document disclosures of PHI as would be required for Clinic to respond to a request for an accounting. Vendor agrees to provide to Clinic the information so collected.
  - Vendor shall make PHI available for access, amendment and accounting in accordance with 45 CFR 164.524, 164.526 and 164.528.
  - On request, Vendor will tell Clinic to whom it disclosed a patient's PHI, when and why, so that Clinic can give the patient an accounting.
  - Vendor shall keep a register of its disclosures and render the same to Clinic on demand, that an accounting may be given.
  - Vendor logs each disclosure and sends Clinic the log whenever a patient asks for an accounting.
  - Vendor will report to Clinic, on request, the details needed for an accounting of disclosures.
  - Vendor shall maintain, and make available within 20 days, the data Clinic needs under 45 CFR 164.528.
  not cleared:
  - Vendor shall provide an accounting of all fees charged.
  - Vendor shall provide an accounting of disclosures on request. Vendor keeps no record of disclosures to its affiliates and will not account for them.
  - Vendor shall forward to Clinic any request for an accounting of disclosures.
  - Vendor shall provide an accounting of disclosures. ¶ Vendor does not track disclosures.
  - Vendor shall provide an accounting of disclosures made in the prior twelve months only.
hipaa-baa.delegated-duties:
  not accused:
  - Where Clinic delegates any of its Privacy Rule obligations to Vendor, Vendor shall perform them in compliance with the requirements that apply to Clinic.
  - To the extent Vendor carries out Clinic's obligations under the Privacy Rule, it shall do so as the Privacy Rule would require of Clinic.
  - If Vendor takes on a task that HIPAA assigns to Clinic, Vendor will follow the same rules Clinic would have to follow.
  - In discharging any obligation of Clinic under Subpart E, Vendor shall be governed by the requirements of that Subpart.
  - Any Privacy Rule obligation of Clinic that Vendor performs must be performed in compliance with the Privacy Rule.
  - A duty of Clinic under Subpart E that is carried out by Vendor shall be done as it would be by Clinic.
  - Whenever Vendor stands in for Clinic in meeting a Privacy Rule duty, Vendor is held to the same requirements as Clinic.
  - If Clinic hands Vendor one of its Privacy Rule jobs, Vendor will do it by the rules that apply to Clinic.
  not cleared:
  - In performing its obligations under this Agreement for Clinic, Vendor shall comply with the Privacy Rule.
  - Vendor shall comply with all HIPAA requirements applicable to business associates in carrying out its duties.
  its clause is raised:
  - To the extent Vendor carries out Clinic's obligations under Subpart E, it shall comply with Subpart E. ¶ When acting for Clinic, Vendor follows its own procedures instead of the Privacy Rule.
hipaa-baa.books-and-records:
  met:
  - Upon request Vendor will produce its books and records to the Office for Civil Rights.
  - Vendor shall make its books and records available to the Secretary, and shall notify Clinic of any such request.
  not accused:
  - Vendor's policies, books and records concerning PHI shall be open to inspection by the Secretary.
  - Vendor shall permit the U.S. Department of Health and Human Services to audit its practices and records.
  - The Secretary shall have access to Vendor's internal practices, books and records for determining compliance.
  - If HHS wants to check compliance, Vendor will show it its policies, books and records.
  - Vendor shall submit its books, records and practices to the examination of the Secretary.
  - Vendor shall afford the Secretary access to its internal practices, books and records.
  not cleared:
  - Vendor shall make its books and records available to the Secretary, except as otherwise provided in the Order.
  - Vendor shall notify Clinic if the Secretary asks for its books and records.
  - Vendor shall make its books and records available to the Secretary only under a court order.
  - Vendor shall make its books and records available to the Secretary. Vendor may refuse any government request for records that it regards as proprietary.
  - Vendor shall make its books and records available to the Secretary. ¶ No government agency, including HHS, shall have access to Vendor's records.
  - Vendor shall make its books and records available to the Secretary. ¶ Vendor's books and records are closed to HHS.
  - Vendor shall make a summary of its policies available to Clinic, which may share it with the Secretary.
  - Vendor shall make its books and records available to the Secretary, subject to Vendor's prior written consent.
  - Vendor shall make its books and records available to the Secretary when its workload allows.
  - Vendor shall make its non-confidential books and records available to the Secretary.
hipaa-baa.return-or-destroy:
  met:
  - Within 30 days after this Agreement expires or terminates, Vendor shall return all PHI or destroy it, retaining no copies.
  not accused:
  - Upon termination, all PHI shall be returned or destroyed and no copy shall be kept. Where that is infeasible, the protections of this Agreement continue.
  - On termination Vendor shall return or destroy all PHI, if feasible, and keep no copies, or, if that is not feasible, shall extend these protections to it and limit further use.
  - Upon termination Vendor shall return or destroy all PHI. This applies to PHI held by subcontractors. Vendor shall retain no copies of the PHI.
  - On termination Vendor shall return or destroy all PHI and keep no copies. Vendor shall keep records of its compliance for six years after termination.
  - On termination Vendor shall return or destroy all PHI that it holds in paper or electronic form and keep no copies.
  - At the determination of this Agreement Vendor shall deliver up or destroy all PHI, keeping no copy.
  - When the work is finished, Vendor will hand back or shred all PHI and won't keep copies. Anything that can't be returned or destroyed stays protected under this Agreement and may be used only for the reason it was kept.
  - On expiry Vendor must, if feasible, return or destroy the PHI without retaining copies; if not feasible, it must keep protecting the PHI and restrict further use.
  - Vendor shall, upon termination and at Clinic's election, return or destroy all PHI, including all copies.
  - Upon termination Vendor shall return or destroy all PHI.
  not cleared:
  - On termination Vendor shall return or destroy all PHI that it holds in hard copy and keep no copies.
  - On termination Vendor shall return or destroy all PHI and keep no copies. Vendor is entitled to keep one copy of the PHI for its own analytics.
  - On termination Vendor shall return or destroy all PHI and keep no copies. PHI in backups becomes Vendor's property and need not be returned.
  - On termination Vendor shall return or destroy all PHI and keep no copies, once all invoices have been paid.
  - Vendor shall destroy paper records securely in the ordinary course of business.
  - On termination Vendor shall return or destroy all PHI and keep no copies. ¶ Vendor will hold on to PHI for ten years after the Agreement ends for product research.
  - On termination Clinic shall return or destroy all Vendor's Confidential Information and keep no copies.
  - On termination each party shall return the other's equipment and marketing information and keep no copies.
  - On termination Vendor shall return or destroy all paper PHI and keep no copies.
  - On termination Vendor shall, if feasible, return or destroy all PHI but may keep one copy for its product development.
  - On termination Vendor shall return or destroy all PHI stored in its production database and keep no copies.
  its clause is raised:
  - On termination Vendor shall return or destroy all PHI and keep no copies. ¶ After termination, all PHI remains with Vendor as its property.
  - On termination Vendor shall return or destroy all PHI and keep no copies. ¶ All of Vendor's obligations end on termination.
  - On termination Vendor shall return or destroy all PHI and keep no copies. ¶ Backup copies are excluded from the definition of PHI.
hipaa-baa.termination:
  met:
  - 'Upon Clinic''s knowledge of a material breach by Vendor, Clinic shall either: (a) provide an opportunity to cure and terminate this Agreement if Vendor does not cure; or (b) immediately terminate this Agreement.'
  not accused:
  - Clinic has the right to terminate this Agreement immediately upon a material breach by Vendor.
  - Either party may terminate this Agreement if the other commits a material breach and fails to cure it within 30 days.
  - A material violation by Vendor entitles Clinic to terminate.
  - If Vendor materially breaches this Agreement, Clinic may give 30 days to cure. If no cure is made, Clinic may terminate this Agreement.
  - Vendor agrees that Clinic can cancel this Agreement if Clinic decides Vendor has broken a material term.
  - Clinic shall be at liberty to determine this Agreement forthwith if Vendor has violated a material term.
  - If Clinic concludes that Vendor has broken an important term of this Agreement, Clinic can call it off.
  - Vendor's violation of a material term is cause for Clinic to terminate.
  - This Agreement is terminable by Clinic upon a material breach by Vendor.
  - Clinic reserves the right to terminate for material breach.
  not cleared:
  - This Agreement terminates when the Services Agreement terminates.
  - Clinic may terminate this Agreement for a material breach. Clinic waives any right to terminate for breach during the first three years.
  - Clinic may terminate this Agreement for a material breach, but only with Vendor's written consent.
  - Clinic may terminate this Agreement for a material breach only after a court has finally determined that the breach occurred.
  - Clinic may terminate this Agreement for a material breach. This Agreement cannot be terminated before the end of the initial term, even for breach.
  - Clinic may terminate this Agreement for a material breach. ¶ No breach by Vendor, however serious, gives Clinic the right to end this Agreement.
  - Clinic may terminate this Agreement for a material breach. ¶ Clinic gives up its right to terminate under Section 1.
  - Clinic may terminate this Agreement for a material breach. ¶ Section 1 is deleted.
  - If Vendor breaches a material term, the parties will meet to discuss whether to terminate this Agreement.
  - Vendor may terminate this Agreement if Clinic fails to pay.
  - Clinic may suspend Vendor's access if Vendor materially breaches this Agreement.
  - Clinic may terminate this Agreement if Vendor has violated a material term and Vendor agrees to the termination.
  - Clinic may terminate this Agreement if Vendor has violated a material term at least three times in one year.
  - Clinic may terminate this Agreement for a material breach upon payment of a termination fee.
  its clause is raised:
  - Clinic may terminate this Agreement for a material breach. ¶ Clinic's only recourse for any violation is a service credit.
hipaa-baa.security-incidents:
  not accused:
  - Vendor shall report any successful Security Incident and any Breach of Unsecured PHI. This section is notice of unsuccessful attempts, and no further report of them is required.
  - Vendor will inform Clinic of Security Incidents and Breaches of Unsecured PHI of which it becomes aware.
  - Vendor shall likewise make known to Clinic every security incident and every breach of unsecured PHI.
  - Vendor shall report successful security incidents within 5 days, and unsuccessful ones quarterly on request. It shall report any Breach of Unsecured PHI.
  not cleared:
  - Vendor shall report Security Incidents and Breaches of Unsecured PHI. Ransomware and other incidents that do not result in disclosure need not be reported.
  - Vendor shall maintain procedures to respond to Security Incidents, and shall report Breaches of Unsecured PHI.
  - Vendor shall report Security Incidents and Breaches of Unsecured PHI. ¶ Vendor handles security incidents internally and does not report them.
  - Vendor shall report Security Incidents and Breaches of Unsecured PHI. ¶ Security Incidents, successful or not, will not be reported.
  - Vendor shall report any Breach of Unsecured PHI and any Security Incident that affects more than 500 individuals.
  - Vendor shall report any Breach of Unsecured PHI and any material Security Incident.
  - Vendor shall report any Breach of Unsecured PHI and any Security Incident that causes an outage.
federal-grants.remedies:
  not accused:
  - The County shall have all remedies available at law or in equity for Contractor's breach.
  - Any violation of this contract by Contractor may result in suspension of payments, damages, or other remedies available to the County.
  - If Contractor fails to perform, Contractor shall be liable for the County's excess costs of reprocurement.
  - Upon Contractor's default the County may cover, set off its losses, and sue.
  - Late or defective delivery is a breach, for which Contractor owes liquidated damages of $100 a day, in addition to the County's other remedies.
  not cleared:
  - Contractor shall indemnify the County against damages from any breach.
  - If Contractor defaults the County may recover damages. The County waives all remedies against Contractor for breach.
  - If Contractor defaults the County may recover damages. ¶ Contractor shall have no liability for any breach, and no penalty or sanction may be imposed.
  - If the County fails to pay, it is in breach, and shall pay interest and damages.
federal-grants.termination:
  not accused:
  - The County may end this contract, for cause or without cause, on ten days' written notice, and will pay for work done up to then.
  - The County may terminate for default after written notice. The County may terminate whenever it is in the County's interest, on 30 days' notice. Contractor will be compensated for services performed through the termination date.
  - Termination for cause. The County may terminate on ten days' notice of an uncured default. ¶ Termination for convenience. The County may terminate on thirty days' notice for any reason. It shall then pay the price of accepted goods.
  not cleared:
  - Contractor may terminate for cause or convenience on written notice and shall be paid for work performed.
  - The County may terminate this contract for cause or for convenience.
  - The County may terminate for cause or convenience by notice and shall pay for work performed. ¶ This contract is non-cancellable.
  - The County may terminate for cause or convenience by notice and shall pay for work performed. ¶ The County waives its right to terminate for convenience.
  - The County may terminate for cause or convenience by notice and shall pay for work performed. ¶ Termination for convenience requires Contractor's consent.
  - The County may terminate for cause or for convenience if Contractor breaches this Contract. ¶ The County may terminate by notice and shall pay for work performed.
federal-grants.clean-air-and-water:
  met:
  - Contractor will meet all standards issued under the Clean Air Act and the Federal Water Pollution Control Act.
  not accused:
  - The standards of the Clean Air Act and the Federal Water Pollution Control Act apply to Contractor and are incorporated here.
  - Contractor shall not violate the Clean Air Act or the Clean Water Act.
  - Contractor agrees to be bound by all orders and regulations under the Clean Air Act and the Federal Water Pollution Control Act.
  - Contractor's work must conform to the Clean Air Act and Clean Water Act.
  not cleared:
  - Contractor shall obey the Clean Air Act and the State Water Pollution Control Act.
  - Contractor is encouraged to comply with the Clean Air Act and the Clean Water Act.
  - The County shall comply with the Clean Air Act and the Clean Water Act.
  - The parties are aware of the Clean Air Act and the Clean Water Act.
  - Contractor shall comply with the Clean Air Act and the Clean Water Act when doing so adds no cost.
  its clause is raised:
  - Contractor shall obey the Clean Air Act and the Clean Water Act. ¶ Neither party shall report any environmental violation to an agency.
  - Contractor shall comply with the Clean Air Act and the Clean Water Act. ¶ The environmental clause above is waived.
federal-grants.debarment:
  not accused:
  - Contractor represents that neither it nor its principals appear on the SAM exclusions list.
  - No award will be made to a party that is debarred or suspended.
  - Contractor warrants that it has not been suspended or excluded from federal programs.
  - By signing, Contractor confirms it is not on the federal exclusion list at SAM.gov.
  - This award is conditioned on Contractor's not being debarred or suspended.
  - Contractor is not, and shall not become, an excluded party under 2 CFR Part 180.
  not cleared:
  - Contractor represents that it is not debarred from bidding by the state or by any county.
  - Contractor certifies that it is not debarred. This contract remains in force, and Contractor may continue work, even if it is debarred.
  - Contractor makes no representation as to whether it is debarred or suspended.
  - The County has not checked whether Contractor is debarred.
  - Contractor shall notify the County if it is debarred.
  - The County certifies that it is not debarred.
federal-grants.lobbying:
  met:
  - Contractor certifies that no federal appropriated funds have been or will be used to influence a Member of Congress, and shall file the required certification.
  - Contractor has signed the anti-lobbying certification required by 31 U.S.C. 1352.
  not accused:
  - Contractor will not use federal appropriated funds to influence, or try to influence, an officer of any agency.
  - Contractor shall spend no federal money to influence any federal official or member of Congress, and shall so certify.
  - Contractor has filed the Byrd certification and will collect the same from each lower tier.
  not cleared:
  - Contractor may use contract funds to lobby Congress for this award.
  - Contractor shall not lobby members of the county council during the solicitation.
federal-grants.telecommunications:
  not accused:
  - Contractor shall not furnish any equipment made by Huawei or ZTE or otherwise covered by section 889.
  - None of the goods will contain covered telecommunications equipment as defined in 2 CFR 200.216.
  - No funds under this contract may be spent on covered telecommunications equipment.
  - Nothing supplied under this contract may be covered telecommunications equipment under section 889.
  - Contractor is barred from furnishing covered telecommunications equipment or services.
  not cleared:
  - Contractor shall not use equipment made by Huawei or ZTE at its own headquarters.
federal-grants.domestic-preference:
  met:
  - Contractor should, to the greatest extent practicable, provide a preference for goods produced in the United States.
  not accused:
  - Contractor will favor U.S.-made iron, steel and manufactured products where it can.
  - Where practicable Contractor will buy American iron, steel and other goods.
  - Preference shall be given to materials produced in the United States.
  not cleared:
  - Contractor will prefer goods from dealers in the United States, wherever they were produced.
  - Contractor has no obligation to prefer domestic goods.
ftc-safeguards.safeguards:
  not accused:
  - Vendor shall maintain an information security program that meets the Safeguards Rule.
  - Vendor will protect Customer Information using administrative, technical and physical measures.
  - Vendor shall establish and keep in force administrative, technical and physical protections for Customer Information.
  - Vendor must have a written security program suited to the sensitivity of the borrower data it holds.
  not cleared:
  - Vendor shall keep Customer Information confidential and use reasonable care.
  - Vendor may adopt such safeguards for Customer Information as it sees fit.
  - Vendor shall maintain safeguards for Customer Information. ¶ Vendor's security measures are voluntary and may be discontinued at any time.
federal-grants.recovered-materials:
  not accused:
  - Contractor will choose EPA-designated products with the most recycled content it practicably can.
  - In accordance with 2 CFR 200.323, items shall contain the highest practicable percentage of recovered materials.
  not cleared:
  - Contractor shall comply with section 6002. ¶ Contractor may use virgin materials throughout, regardless of EPA guidelines.
hipaa-baa.security-rule:
  not cleared:
  - Vendor shall ensure that any subcontractors that receive PHI on its behalf agree in writing to the same restrictions and conditions that apply to Vendor, and agree to comply with Subpart C.
  - Vendor shall require each subcontractor that creates, receives, maintains or transmits electronic PHI for it to comply with the Security Rule.
  - Vendor shall substantially comply with the Security Rule.
  - Vendor shall comply with the Security Rule as set forth in 45 CFR 164.312.
  - Vendor shall comply with the Security Rule (45 CFR 164.312).
  - Vendor shall comply with 45 CFR 164.308 and 164.316.
federal-grants.work-hours:
  not cleared:
  - Contractor shall comply with the Contract Work Hours and Safety Standards Act, and pay one and a half times the basic rate for hours over 50 in a week.
