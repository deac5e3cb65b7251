# The wordings of the phrases that pack.yaml names.

may_add: [under this agreement]

defined:
  customer information: [in any form]
  the Safeguards Rule: [a law described]

phrases:
  the Safeguards Rule: "[ftc/glba] safeguards rule | standards for safeguarding customer information | §314"
  the Act: gramm-leach-bliley [act] | glba | glb act
  a law's name: <the Safeguards Rule> | <the Act> | [applicable/federal/state] law/statute/regulation
  nonpublic personal information: nonpublic/non-public personal [financial] information | npi
  customer information: >-
    [<other>] (customer/consumer/borrower information/data/records | <nonpublic personal information>)
  the regulated thing: <customer information>
  in any form: >-
    record containing <nonpublic personal information> about customer [of <other>] | whether in paper electronic or other form
    | that is handled or maintained by or on behalf of <other> [or affiliates]
  a service provider: vendor/supplier/contractor/processor/provider/servicer
  a financial institution: financial institution | lender/mortgage/dealership/loan/creditor | finance company
  a safeguards exhibit: >-
    (safeguards [rule] | glba | information security | data security/protection) addendum/exhibit/schedule/agreement/
      rider
  what the rule regulates: >-
    <the Safeguards Rule> | <the Act> | <customer information> | notification event | qualified individual
  safeguards in any words: >-
    safeguard/encrypt
    | security/protective/technical/physical/reasonable measures/controls/protections/practices/procedures/program
    | protect/secure [{security confidentiality integrity of}] (<customer information> | information/data/records)
  implement and maintain: >-
    [{develop establish}] (implement/establish/adopt/put-in-place and [thereafter] maintain | maintain)
  appropriate safeguards: >-
    [{appropriate reasonable comprehensive written administrative technical physical}] (safeguards | security measures |
      information security program [that contains/includes {administrative technical physical} safeguards])
  for customer information: >-
    [that is/are] [appropriate/sufficient/designed] (for/to | to {protect safeguard ensure} [{security confidentiality
      integrity} of]) <customer information> [[that] it/<bound> {receives maintains holds processes handles} [from/for
      <other>] | to which it has access]
  while it holds the information: "[for] as/so long as it {holds maintains has} (it | <customer information>)"
  notify: notify/report/inform
  the Commission: "[to] (federal trade commission | ftc)"
  of a notification event: "[of] notification event | as soon as possible"
  within a period of discovery: "[<at the latest>] <deadline> [after/of/from/following [<party>] <becoming aware>]"
  involving a number of consumers: "[if notification event] (involves/affects) [[unencrypted] [customer] information of] <count> consumers"
  dispose of: "[securely] (dispose of | destroy/delete)"
  within a period of last use: >-
    <deadline> [after/of/from (it is/was last used | last use | last date it is/was used) [to provide product or service
      to customer]]
  unless the law requires keeping it: >-
    unless (law requires [that] it [to] be kept/retained [longer] | retention is required by law)
  tested: >-
    {<customer information> of for on systems information holding its will shall be is are run performed conducted by
      <party>}
  penetration tests at an interval: penetration test [<tested>] <interval> | <interval> penetration test
  vulnerability assessments at an interval: >-
    vulnerability assessment/scan [<tested>] <interval> | <interval> vulnerability assessment/scan
  in transit and at rest: >-
    in transit [over external networks] and at rest | at rest and in transit [over external networks]
  require: require/implement/use/enforce
  multi-factor authentication: multi-factor/multifactor/two-factor authentication | mfa
  for any access: >-
    for (individual/user/person/personnel accessing | access to) (<customer information> | [information] system [holding
      <customer information>])
  assess the safeguards: >-
    [periodically] {assess audit review} [<bound>] (safeguards | security program/measures/controls)
  cooperate with assessments: cooperate with <other> [periodic] {assessment audit review} [of [<bound>] safeguards]
