# Wordings of a subaward's terms, written for these tests. " ¶ " parts paragraphs.
subaward-identified:
  met:
  - The funding under this letter is a subaward. ¶ The Government has no obligation to the Center under this letter.
  not accused:
  - 'Kind of award: [ ] Contract [x] Subaward'
  - This Agreement is a subaward and not a procurement contract.
  - This Agreement is not a procurement contract but a subaward.
  not cleared:
  - This is a services contract with a supplier and is not a subaward.
  - SUBAWARD AGREEMENT ¶ This Agreement is a purchase of services and is not a subaward.
  - 'Kind of award: [x] Contract [ ] Subaward'
  - The Center shall not make any subaward without consent.
subrecipient-name:
  not accused:
  - 'Subrecipient, as shown in SAM: Oak Valley Pantry'
  - 'Legal name of agency: Peñasco Valley Schools'
  - 'MEMORANDUM ¶ TO: Oak Valley Services, Inc.

    FROM: Elm Food Council'
  - This Agreement is between Elm Council ("Council") and Oak Pantry, Inc., an Iowa nonprofit ("Subrecipient").
  - '"Subgrantee" means Oak Valley Pantry.'
  - 'Elm Food Council ¶ May 4, 2026 ¶ Director

    Oak Valley Pantry, Inc.

    4 Mill Road ¶ Dear Director, ¶ Welcome.'
  - 'SUBGRANTEE

    Oak Valley School District 9'
  accused:
  - 'Subrecipient legal name: [as shown in SAM]'
  not cleared:
  - 'Subrecipient name: (insert the name used in SAM)'
  - This offer must be accepted by July 15.
  - 'Total committed to Subrecipient: USD 9,000'
  - The funds go to the body named in Block 2 ("Subrecipient").
  - 'Subrecipient: the Elm valley group'
  - 'Subrecipient: Oak Kitchen (provisional name)'
  - Subrecipient's Finance Director shall sign each claim.
  - 'Name in SAM.gov: Oak Valley Pantry

    Subrecipient name: Birch Street Kitchen'
  - 'Subrecipient contact: Program Director ¶ Subrecipient shall serve meals.'
  - This Agreement is between Elm Council ("Pass-Through Entity") and ____________ ("Subrecipient").
unique-entity-identifier:
  not accused:
  - '| Item | Pass-through entity | Subrecipient |

    |---|---|---|

    | UEI | TBD | Q2WE4RT6YU8P |'
  - '| Ref. | Item | Entry |

    |---|---|---|

    | (b)(1)(ii) | UEI | Q2WE4RT6YU8P |'
  - Subrecipient is registered in SAM.gov under identifier Q2WE4RT6YU8P.
  - 'UEI: ¶ (twelve characters) ¶ K7LMN2PQ4RS8'
  - Larkfield, the Subrecipient, is on file as K7LMN2PQ4RS8.
  not cleared:
  - '| | Pass-through entity | Subrecipient |

    |---|---|---|

    | UEI | Q2WE4RT6YU8P | TBD |'
  - '| Pass-through entity | Subrecipient |

    |---|---|

    | UEI: Q2WE4RT6YU8P | UEI: ______ |'
  - 'UEI: none on file'
  - 'Pass-through entity UEI: Q2WE4RT6YU8P'
  - Subrecipient's DUNS number is 123456789. Subrecipient shall obtain a UEI.
award-number:
  met:
  - 'Prime award no.: 7654321   Subaward no.: 26-0042'
  not accused:
  - USDA made Grant No. 26-FD-1234 to the Council.
  accused:
  - Our file number for your project is EF-26-0042.
  not cleared:
  - 'FAIN:          Subaward No.: S26-0042'
  - 'Grant No.: EF-26-0042'
award-date:
  met:
  - Federal award date .......... 9 Jan 2026
  not accused:
  - On March 2, 2026, the Food and Nutrition Service of the United States Department of Agriculture awarded us a grant
    for meals.
  - The Council holds grant 26FD1234, awarded March 3, 2026 by USDA.
  - '1. The Federal Award: ¶ (a) bears number 26FD1234; and ¶ (b) was issued on March 3, 2026.'
  - The federal award is 26FD1234, and the Department issued it on March 3, 2026.
  - The National Science Foundation issued its award on the 3rd day of March, 2026.
  - The funds come from federal award 26FD1234, dated 3 March 2026.
  - Our grant came through from USDA last spring (April 2, 2026).
  not cleared:
  - 'Federal award date: see the agency''s letter'
  - This Agreement is made on March 3, 2026 under a federal award.
  - The federal award runs from March 3, 2026 to March 2, 2028.
  - On March 2, 2026, the Council awarded the Subrecipient this subaward of a federal grant.
  - Reports on the federal award are due by March 3, 2027.
  - 'Federal award number: 26FD1234   Date of this notice: March 3, 2026'
performance-period:
  not accused:
  - Work begins on May 1, 2026 and must be finished by April 30, 2027.
  - 'Period of performance

    Start date: 05/01/2026

    End date: 04/30/2027'
  - '| Period | From | To |

    |---|---|---|

    | Performance | 5/1/2026 | 4/30/2028 |

    | Budget | 5/1/2026 | 4/30/2027 |'
  accused:
  - 'Performance start date: May 1, 2026'
  not cleared:
  - Performance starts on May 1, 2026 and goes on until either party stops it.
  - The budget period is May 1, 2026 to April 30, 2027. This is a material term.
  - 'Period of performance: May 1, 2026 to TBD

    Budget period: May 1, 2026 to April 30, 2027'
budget-period:
  met:
  - Budget period ........ 1 Jul 2026 - 30 Jun 2027
  - 'Project and budget period: May 1, 2026 – April 30, 2027'
  not accused:
  - '| Site | Lead | Budget period | Region |

    |---|---|---|---|

    | Oak | Ames | 7/1/26 – 6/30/27 | North |'
  - The term is May 1, 2026 to April 30, 2027. The budget period is the same.
  not cleared:
  - The term is May 1, 2026 to April 30, 2029, and the budget periods will be set later.
  - The term is May 1, 2026 to April 30, 2029, divided into budget periods.
  - The term is May 1, 2026 to April 30, 2029. The budget is the same as the one in the application.
amount-obligated:
  met:
  - Federal funds obligated by this action . $40,000
  not accused:
  - The Council commits $27,000 in all, of which $9,000 is obligated at once.
  - The Council hereby obligates Nine Thousand Dollars ($9,000) of federal funds.
  - A sum of USD 9,000 in federal funds is obligated now.
  not cleared:
  - 'Obligated by this action: $______

    Total obligated, including this action: $9,000'
  - 'Total federal funds obligated to Subrecipient, including this action: $9,000'
total-obligated:
  not accused:
  - 'Federal funds obligated to Subrecipient, all grants: $310,000'
  - The Council has now obligated a total of $14,000 to Subrecipient.
  - With this grant, we have obligated $14,000 to you in all.
  - This Agreement obligates $9,000. That sum is also the total obligated to Subrecipient.
  - 'Funds obligated by this action: $9,000 ¶ Funds obligated since the first year: $30,000'
  not cleared:
  - This Agreement obligates $9,000. It is in addition to sums obligated under other agreements.
  - We obligate $9,000 to you with this letter.
  - This Agreement obligates $9,000 of a total commitment of $27,000.
  - 'Total federal funds obligated by this action: $9,000'
total-committed:
  not accused:
  - A sum of $52,000 in federal money is obligated by this agreement, and is the whole amount of the federal grant committed
    to the Subrecipient.
  - Over three years the Council commits $27,000 of the federal award to Subrecipient.
  not cleared:
  - This Agreement obligates $9,000, and the total commitment will be decided later.
  - Subrecipient commits $3,000 as its match.
project-description:
  not accused:
  - 'Sponsor''s project: Field trials of winter crops that hold soil in place'
  - The grant is designed to feed older people in six counties.
  - USDA made the grant for the purpose of feeding older people in six counties.
  - The federal award supports weekly food boxes for older people in six counties.
  - '## Project description ¶ Weekly food boxes for older people.'
  not cleared:
  - 'Federal project description: none'
  - 'Project description: (applicant to complete)'
  - 'Project description: see Attachment 4'
  - 'Project description: no records kept'
  - 'Project description: Subrecipient keeps all program income'
  - The federal award provides funds to the Council under this Agreement.
agency-and-contact:
  not accused:
  - '1. Federal agency: U.S. Department of Agriculture ¶ 2. Pass-through entity: Elm Food Council ¶ 3. Awarding official:
    Grants Director, 555-0100 ¶ 4. Subrecipient shall send the data that USDA asks for. ¶ 5. Paragraph 4 is waived in
    its entirety.'
  - 'The funds come from the U.S. Department of Agriculture. ¶ Awarding official: Grants Director

    Phone: 555-0100'
  - USDA funds the award. Our awarding official is the Grants Director. She can be reached at grants@example.org.
  not cleared:
  - 'Office of Sponsored Programs, Elm Hall ¶ Awarding official: Grants Director, 555-0100'
  - 'The funds come from USDA. ¶ Awarding official: Grants Director

    Subrecipient contact: 555-0100'
  - 'The funds come from the State Department of Education. ¶ Awarding official: Grants Director, 555-0100'
assistance-listing:
  not accused:
  - The money comes from the Commodity Food Program (CFDA No. 10.565).
  - 'ALN: 10.565

    Program title: Commodity Food'
  not cleared:
  - 'Assistance Listing: Commodity Food Program'
  - The award is made under Assistance Listing 10.565. Subrecipient shall serve meals.
  - 'Assistance Listing number: 10.565

    Assistance Listing title: TBD'
research-and-development:
  not accused:
  - This grant does not fund research or development.
  - The work includes no research and development.
  - It does not involve research and development.
  - 'Is this award R&D?

    ☐ Yes ☒ No'
  - 'R&D: Yes ☐ No ☒'
  - The award funds services rather than research and development.
  not cleared:
  - Is this award for R&D? [ ] Yes [ ] No
  - 'R&D (yes/no): ______'
  - Subrecipient shall follow the Research and Development General Terms and Conditions.
  - 'Research and development: Yes / No'
award-indirect-rate:
  not accused:
  - Indirect costs on this grant are charged at twelve percent.
  not cleared:
  - 'Indirect cost rate for the federal award: ____%

    Subrecipient''s indirect cost rate: 12%'
  - 'Indirect cost rate for the federal award (including if the de minimis rate is charged): TBD'
award-requirements:
  not accused:
  - Subrecipient shall abide by 2 CFR Part 200 and every condition of the Council's grant.
  - The prime award's terms and 2 CFR Part 200 are incorporated and bind Subrecipient.
  - This Agreement is between Elm County ("County") and the Town of Oak ("Town"), under a federal grant. ¶ The Town shall
    comply with 2 CFR Part 200 and the terms of the federal award. ¶ The County shall pay monthly.
  - Each duty that federal law or the terms of the grant lay on a subgrantee is hereby imposed on the Subrecipient.
  not cleared:
  - Subrecipient shall comply with 2 CFR Part 200 and the terms of the federal award. ¶ The conditions of the federal
    award bind the Council alone. ¶ The Council shall pay monthly.
  - Subrecipient shall comply with 2 CFR Part 200 and the terms of the federal award. ¶ Federal regulations apply only
    to the Council. ¶ The Council shall pay monthly.
  - Subrecipient shall comply with the terms of the federal award. ¶ Neither 2 CFR Part 200 nor it binds Subrecipient.
  - Subrecipient shall comply with the terms of the federal award. ¶ The federal award's terms do not flow down to Subrecipient.
  - Subrecipient shall comply with 2 CFR Part 200 and the terms of the federal award. ¶ The conditions of the federal
    award bind the Foundation alone.
  - Subrecipient shall comply with 2 CFR Part 200 and the terms of the federal award. ¶ Federal regulations are the concern
    of the Council; none of them is enforceable against the Subrecipient.
additional-requirements:
  not accused:
  - So that the Council can report upward, Subrecipient shall submit a progress report each month. ¶ The Council shall
    pay.
  - Send meal counts and a cost summary by the tenth of each month, so that we can file our own report.
  - Subrecipient shall send the Council quarterly reports of its work.
  - Subrecipient shall furnish a progress report sixty days before each budget year ends.
  - A progress summary is due each March 1.
  - So that the Council can answer to its funder, Subrecipient shall file a financial report each quarter.
  - Each spring Subrecipient must send attendance counts and survey results.
  not cleared:
  - Subrecipient shall report program income monthly and spend it first.
  - Subrecipient shall send quarterly progress reports. ¶ The Reports paragraph is struck.
  - Subrecipient may send progress reports if it wishes.
  - Subrecipient shall submit a final financial report.
indirect-rate:
  not accused:
  - Subrecipient will charge its federally negotiated rate of 21 percent.
  - Subrecipient has chosen the de minimis rate of fifteen percent.
  not cleared:
  - Subrecipient has a negotiated indirect cost rate of 21%. The Council will not accept that rate.
  - The Council will not recognize Subrecipient's federally negotiated indirect cost rate.
  - Subrecipient has a negotiated indirect cost rate of 21%. That negotiated rate will not be honored.
  - The federal award bears indirect costs at 13 percent. Subrecipient shall serve meals.
  - Subrecipient's indirect costs are capped at 5%.
  - 'Indirect cost rate for the federal award: 21%'
records-access:
  not accused:
  - The Council and its auditors shall be permitted entry to Subrecipient's books.
  - The Council and its auditors have the right to look at Subrecipient's books.
  - Subrecipient's records shall be open to the Council and to federal auditors.
  not cleared:
  - Subrecipient shall open its records to auditors. ¶ Neither the Council nor any auditor shall have access to them.
  - The Council shall make its records available to Subrecipient's auditors.
closeout:
  not accused:
  - Within 45 days after the term, Subrecipient shall send a final report and repay money to which it is not entitled.
  - Subrecipient must within 45 days of the end date submit its final claim.
  - The final invoice is due 30 days after the term ends.
  not cleared:
  - Subrecipient shall file a final report within 30 days after the term. ¶ The Closeout clause is void.
  - 'Closeout: [Reserved]'
  - Subrecipient shall file a final report within 30 days after the term. ¶ No closeout procedure applies.
  - Subrecipient shall file a final report within 30 days after the term. ¶ Subrecipient owes no final report.
  - Subrecipient shall keep its records for three years after it submits the final report.
