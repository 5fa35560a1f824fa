# Model-written, for scoring the chat.
format: 1
title: Home claims fraud screen
purpose: estimates the risk that a household insurance claim is fraudulent
hypothesis: [fraud]
terms:
  subject: [claim, claims]
  test: [enquiry, enquiries]
topics:
  policy terms: [excess, exclusion, wording, underinsurance]
  legal action: [prosecute, ombudsman, solicitor]
variables:
  fraud:
    label: fraud
    phrase: whether the claim is fraudulent
    normal: "no"
    states:
      "yes": {phrase: fraud, clause: the claim is fraudulent, cues: [fraudulent, bogus, dishonest, staged]}
      "no": {phrase: a genuine claim, clause: the claim is genuine, cues: [genuine, honest, legitimate]}
  policy_age:
    label: policy age
    phrase: the age of the policy
    synonyms: [time on cover, time since inception, inception, tenure]
    unit: days
    normal: over_1y
    states:
      under_30d: {label: under 30 days, phrase: a policy under 30 days old, band: [0, 30], cues: [brand new policy]}
      30d_to_1y: {label: 30 days to a year, phrase: a policy in its first year, band: [30, 365]}
      over_1y: {label: over a year, phrase: a policy over a year old, band: [365, inf], cues: [long-standing customer]}
  prior_claims:
    label: previous claims
    phrase: the claims history
    synonyms: [prior claims, claims history, earlier claims, CUE]
    normal: none
    states:
      none: {phrase: no previous claims, band: [0, 1], cues: [claim free, first claim]}
      one: {phrase: one previous claim, band: [1, 2]}
      two_plus: {label: two or more, phrase: two or more previous claims, band: [2, inf], synonyms: [several, multiple]}
  premium_arrears:
    label: premium arrears
    synonyms: [arrears, missed payments]
    normal: "no"
    states:
      "yes": {phrase: premium arrears, clause: the premiums are in arrears, cues: [behind on premiums, missed direct debit]}
      "no": {phrase: no arrears, clause: the premiums are paid, cues: [premiums up to date, paid in full]}
  peril:
    label: peril
    phrase: the type of loss
    synonyms: [cause of loss, claim type, loss type]
    normal: []
    order: []
    states:
      theft: {phrase: a theft, cues: [burglary, stolen, break-in]}
      fire: {phrase: a fire, cues: [blaze]}
      escape_of_water: {label: escape of water, phrase: an escape of water, cues: [EOW, burst pipe, leak]}
      accidental_damage: {label: accidental damage, phrase: accidental damage, synonyms: [AD]}
  claim_value:
    label: claim value
    phrase: the amount claimed
    synonyms: [amount claimed, amount, value, quantum, reserve]
    unit: £
    normal: []
    states:
      lt_1k: {label: "under £1,000", band: [0, 1000]}
      1k_to_5k: {label: "£1,000 to £5,000", band: [1000, 5000]}
      5k_to_20k: {label: "£5,000 to £20,000", band: [5000, 20000]}
      gt_20k: {label: "over £20,000", band: [20000, inf], cues: [large loss]}
  notif_delay:
    label: notification delay
    phrase: the delay in telling us
    synonyms: [days to notify, reporting delay, notified, FNOL delay]
    unit: days
    normal: lt_2
    states:
      lt_2: {label: under 2 days, band: [0, 2], cues: [reported same day, reported next day]}
      2_to_14: {label: 2 to 14 days, band: [2, 14]}
      gt_14: {label: 14 days or more, band: [14, inf], cues: [late notification]}
  proof_of_purchase:
    label: proof of purchase
    synonyms: [receipts, invoices, POP, proof of ownership]
    normal: originals
    states:
      originals: {phrase: original receipts, synonyms: [original]}
      copies: {phrase: copied receipts, synonyms: [photocopies, scans, screenshots]}
      none: {phrase: no proof of purchase, synonyms: [missing, lost], cues: [no receipts]}
  police_ref:
    label: police reference
    synonyms: [crime reference, crime number, CRN, police report]
    normal: "yes"
    states:
      "yes": {phrase: a police reference, clause: there is a police reference, synonyms: [provided, supplied], cues: [reported to police]}
      "no": {phrase: no police reference, clause: there is no police reference, cues: [not reported to police]}
  forced_entry:
    label: forced entry
    synonyms: [signs of entry, forcible entry]
    normal: []
    states:
      "yes": {phrase: signs of forced entry, clause: entry was forced, cues: [door forced, lock broken, window smashed]}
      "no": {phrase: no sign of forced entry, clause: entry was not forced, cues: [locks intact]}
  story_consistent:
    label: consistent account
    phrase: the claimant's account
    synonyms: [story, account, version of events, statement]
    normal: "yes"
    states:
      "yes": {label: consistent, phrase: a consistent account, clause: the account is consistent, cues: [story holds up]}
      "no": {label: inconsistent, phrase: an inconsistent account, clause: the account is inconsistent, cues: [discrepancies, story changed, contradictions]}
  cover_increased:
    label: recent increase in cover
    description: The sum insured was raised, or items added, in the 90 days before the loss.
    synonyms: [sum insured increase, cover uplift]
    normal: "no"
    states:
      "yes": {phrase: a recent increase in cover, clause: cover was recently increased, cues: [raised the sum insured, upped the cover]}
      "no": {phrase: unchanged cover, clause: cover was not increased, cues: [cover unchanged]}
  wants_cash:
    label: pressing for cash
    synonyms: [cash settlement, cash payout]
    normal: "no"
    states:
      "yes": {phrase: pressure for a cash settlement, clause: the claimant is pressing for cash, cues: [wants cash, refuses replacement]}
      "no": {phrase: no pressure for cash, clause: the claimant is not pressing for cash, cues: [accepts replacement, accepts repair]}
  ifr_match:
    label: fraud register check
    synonyms: [IFR, Insurance Fraud Register, register]
    normal: clear
    cost: 2
    states:
      hit: {phrase: a match on the fraud register, synonyms: [match, listed, flagged]}
      clear: {phrase: a clear register check, synonyms: [no match, no trace, negative]}
  adjuster_view:
    label: loss adjuster's view
    synonyms: [adjuster, loss adjuster, LA, site visit]
    normal: satisfied
    cost: 10
    states:
      satisfied: {phrase: a satisfied adjuster, synonyms: [happy, no concerns]}
      concerns: {phrase: an adjuster with concerns, synonyms: [concerned, suspicious, not satisfied]}
