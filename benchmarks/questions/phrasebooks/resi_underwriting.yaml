# Model-written, for scoring the chat.
format: 1
title: Residential underwriting
purpose: estimates whether a mortgage will default within three years
hypothesis: [default_36m]
terms:
  subject: [application, applications]
  test: [check, checks]
topics:
  pricing: [interest rate, product fee, APRC]
  conveyancing: [solicitor, searches, completion date]
variables:
  emp_type:
    label: employment type
    phrase: the type of employment
    synonyms: [employment, job, employment status]
    normal: perm
    order: []
    states:
      perm: {label: permanent, phrase: a permanent job, clause: the applicant is permanently employed, synonyms: [employed, salaried], cues: [PAYE, permanent contract]}
      fixed_term: {label: fixed term, phrase: a fixed-term contract, clause: the applicant is on a fixed-term contract, synonyms: [temporary, temp], cues: [FTC, fixed-term]}
      self_emp: {label: self-employed, phrase: self-employment, clause: the applicant is self-employed, cues: [sole trader, freelancer, own business]}
      retired: {label: retired, phrase: retirement, clause: the applicant is retired, cues: [pensioner]}
  income_verified:
    label: income verified
    phrase: the income check
    synonyms: [proof of income, income verification, income evidence]
    normal: "True"
    states:
      "True": {label: "yes", phrase: verified income, clause: income is verified, synonyms: [confirmed, evidenced], cues: [payslips seen, SA302s seen]}
      "False": {label: "no", phrase: unverified income, clause: income is not verified, synonyms: [unverified], cues: [self-certified]}
  ftb:
    label: first-time buyer
    phrase: whether this is a first purchase
    synonyms: [FTB, first home]
    normal: []
    states:
      "True": {label: "yes", phrase: a first-time buyer, clause: the applicant is a first-time buyer}
      "False": {label: "no", phrase: an existing owner, clause: the applicant has owned before, cues: [home mover, remortgage]}
  ltv:
    label: loan to value
    phrase: the LTV
    synonyms: [LTV, loan-to-value ratio]
    unit: "%"
    states:
      lt_60: {label: under 60%, band: [0, 60]}
      60_to_80: {label: 60 to 80%, band: [60, 80]}
      80_to_90: {label: 80 to 90%, band: [80, 90]}
      ge_90: {label: 90% or more, band: [90, 125]}
  dti:
    label: debt to income
    phrase: the DTI
    description: Monthly debt payments, with the new mortgage, as a share of gross income.
    synonyms: [DTI, debt ratio, debt service ratio]
    unit: "%"
    normal: lt_30
    states:
      lt_30: {label: under 30%, band: [0, 30]}
      30_to_45: {label: 30 to 45%, band: [30, 45]}
      ge_45: {label: 45% or more, band: [45, 150]}
  prop_type:
    label: property type
    phrase: the type of property
    synonyms: [property, security]
    order: []
    normal: house
    states:
      house: {phrase: an existing house, clause: the property is an existing house, cues: [semi, terraced, detached, bungalow]}
      flat: {phrase: an existing flat, clause: the property is an existing flat, cues: [apartment, maisonette]}
      new_build: {label: new build, phrase: a new build, clause: the property is a new build, cues: [off plan]}
  valuation:
    label: valuation
    phrase: the valuation
    synonyms: [survey, val, valuer's report]
    cost: 4
    normal: at_price
    states:
      at_price: {label: at price, phrase: a valuation at the price, clause: the valuation supports the price, synonyms: [fine, in line], cues: [valued up]}
      down_valued: {label: down-valued, phrase: a down-valuation, clause: the property was down-valued, synonyms: [short, low], cues: [downval]}
  fin_stress:
    label: financial stress
    phrase: underlying financial stress
    known: never
    normal: low
  missed_pmts_12m:
    label: missed payments
    phrase: missed payments in the last 12 months
    synonyms: [late payments, arrears, delinquencies]
    normal: "0"
    states:
      "0": {label: none, phrase: no missed payments, clause: no payments were missed, band: [0, 1], cues: [clean payment history]}
      1_to_2: {label: one or two, phrase: one or two missed payments, band: [1, 3]}
      3_plus: {label: three or more, phrase: three or more missed payments, band: [3, inf]}
  ccj:
    label: CCJ
    phrase: county court judgments
    synonyms: [county court judgment, judgment, judgement]
    normal: "False"
    states:
      "True": {label: "yes", phrase: a CCJ, clause: there is a CCJ on file, synonyms: [registered]}
      "False": {label: "no", phrase: no CCJ, clause: there is no CCJ on file, synonyms: [none, clear]}
  payday_loans:
    label: payday loans
    phrase: payday borrowing in the last year
    synonyms: [payday lender, short-term credit, HCSTC]
    normal: "False"
    states:
      "True": {label: "yes", phrase: payday loans, clause: the applicant uses payday loans}
      "False": {label: "no", phrase: no payday loans, clause: the applicant uses no payday loans, synonyms: [none]}
  bureau_score:
    label: credit score
    phrase: the credit score
    synonyms: [score, bureau, Experian, Equifax]
    normal: ge_750
    states:
      lt_600: {label: under 600, synonyms: [poor], band: [0, 600]}
      600_to_750: {label: 600 to 749, synonyms: [fair], band: [600, 750]}
      ge_750: {label: 750 or more, synonyms: [good, excellent], band: [750, 1000]}
  reserves_mths:
    label: reserves
    phrase: the reserves after completion
    description: Savings left after completion, in months of mortgage payments.
    synonyms: [savings, buffer, cash reserves]
    unit: months
    normal: ge_6
    states:
      lt_2: {label: under 2 months, band: [0, 2], cues: [no savings]}
      2_to_6: {label: 2 to 6 months, band: [2, 6]}
      ge_6: {label: 6 months or more, band: [6, inf]}
  default_36m:
    label: default
    phrase: default within three years
    synonyms: [default risk, PD]
    known: later
    normal: "False"
    states:
      "True": {label: "yes", phrase: a default, clause: the loan defaults, cues: [goes bad]}
      "False": {label: "no", phrase: no default, clause: the loan performs, cues: [performing]}
