# Model-written. The wording, the costs and when each variable can be known are judgements, not part of the network.
format: 1
title: Childhood pneumonia
heading: Assessment of a child with suspected pneumonia
purpose: weighs bacterial against viral-like pneumonia in children
source: Wu, Mascaro, Bhuiyan, Fathima, Mace, Nicol, Blyth and others (2023), by way of bnRep
caution: 'This is a demonstration model, and this copy of it is faulty: rows of its tables stand under the
  wrong parents, so that a viral infection of the lung is reported as bacterial pneumonia. Its figures are
  not those of the published model; base no care on them. Any threshold in its examples is an illustration,
  not guidance.'
hypothesis: [CausativePathogenForPneumonia]

terms:
  subject: [suspected case, suspected cases]
  conclusion: [diagnosis, diagnoses]
  test: [test, tests]
  problem: [infection, infections]
  remedy: [treatment, treatments]

topics:
  treatment: [treat, treating, therapy, management, dose, prescribe, amoxicillin, ceftriaxone, gentamicin,
    fluids]
  prognosis: [survival, mortality]

variables:
  CausativePathogenForPneumonia:
    label: cause of pneumonia
    phrase: the cause of any pneumonia
    question: Has a cause been confirmed?
    description: Whether the child has pneumonia, and what kind of pathogen causes it.
    synonyms: [cause, pathogen, pneumonia]
    known: never
    normal: NoPneumonia
    groups:
      either kind:
        states: [TypicalBac, ViralLike]
        label: either kind
        phrase: pneumonia
        clause: the child has pneumonia
    states:
      TypicalBac:
        label: bacterial
        phrase: bacterial pneumonia
        clause: the child has bacterial pneumonia
        cues: [bacterial pneumonia]
      ViralLike:
        label: viral-like
        phrase: viral-like pneumonia
        clause: the child has viral-like pneumonia
        cues: [viral pneumonia]
      NoPneumonia:
        label: none
        phrase: no pneumonia
        clause: the child has no pneumonia

  AgeGroup:
    label: age
    phrase: the age
    question: How old is the child?
    description: The child's age.
    synonyms: [aged, old, age group]
    unit: years
    reading: an age of {} years
    states:
      Infant:
        label: infant
        phrase: an age under 2 years
        clause: the child is under 2
        band: [0, 2]
      PreSchool:
        label: pre-school
        phrase: an age of 2 to 5 years
        clause: the child is between 2 and 5
        band: [2, 5]
      School:
        label: school age
        phrase: an age of 5 years or more
        clause: the child is 5 or older
        band: [5, 19]

  Ethnicity:
    label: Indigenous status
    phrase: the Indigenous status
    question: Is the child Indigenous?
    description: Aboriginal, Pacific Islander or Maori, as the study recorded it.
    synonyms: [ethnicity]
    states:
      Indigenous:
        label: Indigenous
        phrase: an Indigenous background
        clause: the child is Indigenous
      NonIndigenous:
        label: non-Indigenous
        phrase: a non-Indigenous background
        clause: the child is not Indigenous

  SmokerInHousehold:
    label: smoker at home
    phrase: smoking at home
    question: Does anyone smoke at home?
    description: Whether a smoker lives with the child.
    synonyms: [passive smoking, household smoker]
    normal: No
    states:
      Yes:
        label: yes
        phrase: a smoker at home
        clause: someone smokes at home
      No:
        label: no
        phrase: a smoke-free home
        clause: nobody smokes at home

  Prematurity:
    label: prematurity
    phrase: the gestation at birth
    question: Was the child born before 37 weeks?
    description: Birth before 37 weeks.
    synonyms: [premature, preterm]
    normal: No
    states:
      Yes:
        label: yes
        phrase: premature birth
        clause: the child was born prematurely
      No:
        label: no
        phrase: birth at term
        clause: the child was born at term

  ChildcareDays:
    label: childcare attendance
    phrase: the attendance at childcare
    question: How often does the child attend childcare or school?
    description: Days a week at childcare or school.
    synonyms: [childcare, daycare, nursery]
    unit: days
    reading: childcare on {} days a week
    states:
      Five or more:
        label: five or more
        phrase: childcare on five or more days a week
        clause: the child attends childcare on five or more days a week
        band: [5, 8]
      Two to four:
        label: two to four
        phrase: childcare on two to four days a week
        clause: the child attends childcare on two to four days a week
        band: [2, 5]
      One or less:
        label: one or less
        phrase: childcare on at most one day a week
        clause: the child attends childcare on at most one day a week
        band: [0, 2]

  ImpairedImmunity:
    label: impaired immunity
    phrase: the history of impaired immunity
    question: Has there been impaired immunity?
    description: Whether impaired immunity was recorded. The model does not tell absent from not recorded.
    synonyms: [immunocompromised, immunodeficiency]
    normal: Unknown
    states:
      Reported:
        label: yes
        phrase: impaired immunity
        clause: there is impaired immunity
      Unknown:
        label: no
        phrase: no mention of impaired immunity
        clause: there is no mention of impaired immunity

  ChronicRespiratoryDisease:
    label: chronic respiratory disease
    phrase: the history of chronic respiratory disease
    question: Has there been chronic respiratory disease?
    description: Whether chronic respiratory disease was recorded. The model does not tell absent from not
      recorded.
    synonyms: [chronic lung disease]
    normal: Unknown
    states:
      Reported:
        label: yes
        phrase: chronic respiratory disease
        clause: there is chronic respiratory disease
      Unknown:
        label: no
        phrase: no mention of chronic respiratory disease
        clause: there is no mention of chronic respiratory disease

  PreviousSignificantInfection:
    label: earlier serious infection
    phrase: the history of earlier serious infection
    question: Has there been earlier serious infection?
    description: Whether earlier serious infection was recorded. The model does not tell absent from not recorded.
    synonyms: [previous significant infection]
    normal: Unknown
    states:
      Reported:
        label: yes
        phrase: earlier serious infection
        clause: there is earlier serious infection
      Unknown:
        label: no
        phrase: no mention of earlier serious infection
        clause: there is no mention of earlier serious infection

  InfluenzaSeason:
    label: winter season
    phrase: the season
    question: Is it the influenza season?
    description: June to September, in Australia.
    synonyms: [flu season]
    states:
      Yes:
        label: yes
        phrase: presentation in the influenza season
        clause: it is the influenza season
      No:
        label: no
        phrase: presentation outside the influenza season
        clause: it is not the influenza season

  PneumococcalVaccine:
    label: pneumococcal vaccination
    phrase: the pneumococcal vaccination
    question: Has the child had three doses of pneumococcal vaccine?
    description: Three or more doses count as full.
    synonyms: [PCV]
    normal: FullyVax
    states:
      UnderVax:
        label: incomplete
        phrase: incomplete pneumococcal vaccination
        clause: pneumococcal vaccination is incomplete
      FullyVax:
        label: full
        phrase: full pneumococcal vaccination
        clause: pneumococcal vaccination is full

  InfluenzaVaccine:
    label: flu vaccination
    phrase: the flu vaccination
    question: Has the child had a flu vaccine within the year?
    description: An influenza vaccine within the past year.
    synonyms: [flu jab]
    states:
      Yes:
        label: yes
        phrase: a recent flu vaccine
        clause: the child has had a flu vaccine
      No:
        label: no
        phrase: no recent flu vaccine
        clause: the child has had no flu vaccine

  HospitalTransfer:
    label: hospital transfer
    phrase: the route of admission
    question: Was the child transferred from another hospital?
    description: Transfer from another hospital.
    synonyms: [transferred]
    states:
      Yes:
        label: yes
        phrase: transfer from another hospital
        clause: the child was transferred from another hospital
      No:
        label: no
        phrase: direct admission
        clause: the child was not transferred

  AntibioticExposure:
    label: recent antibiotics
    phrase: the recent use of antibiotics
    question: Has the child had antibiotics recently?
    description: Antibiotics taken before this presentation.
    synonyms: [prior antibiotics]
    normal: No
    states:
      Last day:
        label: within a day
        phrase: antibiotics within the last day
        clause: the child had antibiotics within the last day
      Last week:
        label: within a week
        phrase: antibiotics within the last week
        clause: the child had antibiotics within the last week
      No:
        label: no
        phrase: no recent antibiotics
        clause: the child has had no recent antibiotics

  DurationOfSymptomsOnset:
    label: duration
    phrase: the duration of the illness
    question: How long has the child been ill?
    description: The time since the symptoms began.
    synonyms: [onset]
    unit: days
    reading: an illness of {} days
    states:
      More than one week:
        label: more than one week
        phrase: an illness of more than one week
        clause: the illness has lasted more than one week
        band: [8, inf]
      Three to seven days:
        label: three to seven days
        phrase: an illness of three to seven days
        clause: the illness has lasted three to seven days
        band: [3, 8]
      One or two days:
        label: one or two days
        phrase: an illness of one or two days
        clause: the illness has lasted one or two days
        band: [0, 3]

  Cough:
    label: cough
    phrase: the history of cough
    question: Has there been cough?
    description: Whether cough was recorded. The model does not tell absent from not recorded.
    synonyms: [coughing]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: cough
        clause: there is cough
      Unknown:
        label: no
        phrase: no mention of cough
        clause: there is no mention of cough

  Fever:
    label: fever
    phrase: the history of fever
    question: Has there been fever?
    description: Whether fever was recorded. The model does not tell absent from not recorded.
    synonyms: [febrile]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: fever
        clause: there is fever
      Unknown:
        label: no
        phrase: no mention of fever
        clause: there is no mention of fever

  Headache:
    label: headache
    phrase: the history of headache
    question: Has there been headache?
    description: Whether headache was recorded. The model does not tell absent from not recorded.
    synonyms: [sore head]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: headache
        clause: there is headache
      Unknown:
        label: no
        phrase: no mention of headache
        clause: there is no mention of headache

  Rhinorrhoea:
    label: rhinorrhoea
    phrase: the history of rhinorrhoea
    question: Has there been rhinorrhoea?
    description: Whether rhinorrhoea was recorded. The model does not tell absent from not recorded.
    synonyms: [runny nose]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: rhinorrhoea
        clause: there is rhinorrhoea
      Unknown:
        label: no
        phrase: no mention of rhinorrhoea
        clause: there is no mention of rhinorrhoea

  SoreThroat:
    label: sore throat
    phrase: the history of sore throat
    question: Has there been sore throat?
    description: Whether sore throat was recorded. The model does not tell absent from not recorded.
    synonyms: [throat pain]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: sore throat
        clause: there is sore throat
      Unknown:
        label: no
        phrase: no mention of sore throat
        clause: there is no mention of sore throat

  Earache:
    label: earache
    phrase: the history of earache
    question: Has there been earache?
    description: Whether earache was recorded. The model does not tell absent from not recorded.
    synonyms: [ear pain]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: earache
        clause: there is earache
      Unknown:
        label: no
        phrase: no mention of earache
        clause: there is no mention of earache

  Irritable:
    label: irritability
    phrase: the history of irritability
    question: Has there been irritability?
    description: Whether irritability was recorded. The model does not tell absent from not recorded.
    synonyms: [irritable]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: irritability
        clause: there is irritability
      Unknown:
        label: no
        phrase: no mention of irritability
        clause: there is no mention of irritability
    caveat: In this copy of the model, shivering, irritability and mycoplasma each count against pneumonia,
      unlike in practice.

  OtherPain:
    label: other pain
    phrase: the history of other pain
    question: Has there been other pain?
    description: Whether other pain was recorded. The model does not tell absent from not recorded.
    synonyms: [pain elsewhere]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: other pain
        clause: there is other pain
      Unknown:
        label: no
        phrase: no mention of other pain
        clause: there is no mention of other pain

  ChillSweat:
    label: shivering or sweating
    phrase: the history of shivering or sweating
    question: Has there been shivering or sweating?
    description: Whether shivering or sweating was recorded. The model does not tell absent from not recorded.
    synonyms: [chills, sweats, rigors]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: shivering or sweating
        clause: there is shivering or sweating
      Unknown:
        label: no
        phrase: no mention of shivering or sweating
        clause: there is no mention of shivering or sweating
    caveat: In this copy of the model, shivering, irritability and mycoplasma each count against pneumonia,
      unlike in practice.

  Vomiting:
    label: vomiting
    phrase: the history of vomiting
    question: Has there been vomiting?
    description: Whether vomiting was recorded. The model does not tell absent from not recorded.
    synonyms: [being sick]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: vomiting
        clause: there is vomiting
      Unknown:
        label: no
        phrase: no mention of vomiting
        clause: there is no mention of vomiting

  Diarrhoea:
    label: diarrhoea
    phrase: the history of diarrhoea
    question: Has there been diarrhoea?
    description: Whether diarrhoea was recorded. The model does not tell absent from not recorded.
    synonyms: [loose stools]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: diarrhoea
        clause: there is diarrhoea
      Unknown:
        label: no
        phrase: no mention of diarrhoea
        clause: there is no mention of diarrhoea

  ReducedOralIntake:
    label: reduced intake
    phrase: the history of reduced intake
    question: Has there been reduced intake?
    description: Whether reduced intake was recorded. The model does not tell absent from not recorded.
    synonyms: [poor feeding]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: reduced intake
        clause: there is reduced intake
      Unknown:
        label: no
        phrase: no mention of reduced intake
        clause: there is no mention of reduced intake

  EnergyLoss:
    label: lethargy
    phrase: the history of lethargy
    question: Has there been lethargy?
    description: Whether lethargy was recorded. The model does not tell absent from not recorded.
    synonyms: [lethargic]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: lethargy
        clause: there is lethargy
      Unknown:
        label: no
        phrase: no mention of lethargy
        clause: there is no mention of lethargy

  Wheezing:
    label: wheeze
    phrase: the history of wheeze
    question: Has there been wheeze?
    description: Whether wheeze was recorded. The model does not tell absent from not recorded.
    synonyms: [wheezy]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: wheeze
        clause: there is wheeze
      Unknown:
        label: no
        phrase: no mention of wheeze
        clause: there is no mention of wheeze

  Crackles:
    label: crackling in the chest
    phrase: the history of crackling in the chest
    question: Has there been crackling in the chest?
    description: Whether crackling in the chest was recorded. The model does not tell absent from not recorded.
    synonyms: [crackles, crepitations]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: crackling in the chest
        clause: there is crackling in the chest
      Unknown:
        label: no
        phrase: no mention of crackling in the chest
        clause: there is no mention of crackling in the chest

  AbdominalPain:
    label: abdominal pain
    phrase: the history of abdominal pain
    question: Has there been abdominal pain?
    description: Whether abdominal pain was recorded. The model does not tell absent from not recorded.
    synonyms: [tummy ache]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: abdominal pain
        clause: there is abdominal pain
      Unknown:
        label: no
        phrase: no mention of abdominal pain
        clause: there is no mention of abdominal pain

  ChestPain:
    label: chest pain
    phrase: the history of chest pain
    question: Has there been chest pain?
    description: Whether chest pain was recorded. The model does not tell absent from not recorded.
    synonyms: [pleuritic pain]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: chest pain
        clause: there is chest pain
      Unknown:
        label: no
        phrase: no mention of chest pain
        clause: there is no mention of chest pain

  BreathingDifficulty:
    label: breathing difficulty
    phrase: the history of breathing difficulty
    question: Has there been breathing difficulty?
    description: Whether breathing difficulty was recorded. The model does not tell absent from not recorded.
    synonyms: [breathless, dyspnoea]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: breathing difficulty
        clause: there is breathing difficulty
      Unknown:
        label: no
        phrase: no mention of breathing difficulty
        clause: there is no mention of breathing difficulty

  Rash:
    label: rash
    phrase: the history of rash
    question: Has there been rash?
    description: Whether rash was recorded. The model does not tell absent from not recorded.
    synonyms: [spots]
    normal: Unknown
    states:
      Recorded:
        label: yes
        phrase: rash
        clause: there is rash
      Unknown:
        label: no
        phrase: no mention of rash
        clause: there is no mention of rash

  HighestTemperature:
    label: highest temperature
    phrase: the highest temperature
    question: What is the highest temperature?
    description: The highest temperature recorded.
    synonyms: [temperature, temp]
    unit: °C
    assumed: unit
    reading: a highest temperature of {} °C
    normal: Below 38
    states:
      Above 39:
        label: 39 °C or more
        phrase: a highest temperature of 39 °C or more
        clause: the highest temperature is 39 °C or more
        band: [39, 44]
      Between 38 and 39:
        label: 38 to 39 °C
        phrase: a highest temperature of 38 to 39 °C
        clause: the highest temperature is 38 to 39 °C
        band: [38, 39]
      Below 38:
        label: under 38 °C
        phrase: a highest temperature under 38 °C
        clause: the highest temperature is under 38 °C
        band: [30, 38]

  RespiratoryRate:
    label: respiratory rate
    phrase: the respiratory rate
    question: What is the respiratory rate?
    description: Breaths a minute.
    synonyms: [RR, resp rate]
    unit: /min
    assumed: unit
    reading: a respiratory rate of {} /min
    states:
      Above 50:
        label: 50 or more
        phrase: a respiratory rate of 50 or more
        clause: the respiratory rate is 50 or more
        band: [50, 150]
      Between 30 and 50:
        label: 30 to 50
        phrase: a respiratory rate of 30 to 50
        clause: the respiratory rate is 30 to 50
        band: [30, 50]
      Below 30:
        label: under 30
        phrase: a respiratory rate under 30
        clause: the respiratory rate is under 30
        band: [0, 30]

  OxygenSaturation:
    label: oxygen saturation
    phrase: the oxygen saturation
    question: What is the oxygen saturation?
    description: By pulse oximetry.
    synonyms: [sats, SpO2]
    unit: '%'
    assumed: unit
    reading: an oxygen saturation of {}%
    normal: Above 95
    states:
      Below 92:
        label: under 92%
        phrase: an oxygen saturation under 92%
        clause: the oxygen saturation is under 92%
        band: [30, 92]
      Betwenn 92 and 95:
        label: 92 to 95%
        phrase: an oxygen saturation of 92 to 95%
        clause: the oxygen saturation is 92 to 95%
        band: [92, 96]
      Above 95:
        label: 96% or more
        phrase: an oxygen saturation of 96% or more
        clause: the oxygen saturation is 96% or more
        band: [96, 101]

  O2Type:
    label: supplementary oxygen
    phrase: the use of oxygen
    question: Was the saturation measured on oxygen?
    description: Whether the child was on oxygen when the saturation was measured.
    synonyms: [on oxygen]
    normal: RoomAir
    states:
      Supp02:
        label: yes
        phrase: a reading on oxygen
        clause: the child is on oxygen
      RoomAir:
        label: no
        phrase: a reading in room air
        clause: the child is in room air

  CReactiveProteins:
    label: CRP
    phrase: the CRP
    question: What is the CRP?
    description: C-reactive protein in the blood.
    synonyms: [C-reactive protein]
    unit: mg/L
    assumed: unit
    reading: a CRP of {} mg/L
    cost: 3
    normal: Below 30
    states:
      Above 70:
        label: 70 mg/L or more
        phrase: a CRP of 70 mg/L or more
        clause: the CRP is 70 mg/L or more
        band: [70, 1000]
      Between 30 and 70:
        label: 30 to 70 mg/L
        phrase: a CRP of 30 to 70 mg/L
        clause: the CRP is 30 to 70 mg/L
        band: [30, 70]
      Below 30:
        label: under 30 mg/L
        phrase: a CRP under 30 mg/L
        clause: the CRP is under 30 mg/L
        band: [0, 30]

  WhiteCellCount:
    label: white cell count
    phrase: the white cell count
    question: What is the white cell count?
    description: White cells in the blood.
    synonyms: [WCC, WBC]
    unit: 10^9/L
    assumed: unit
    reading: a white cell count of {} 10^9/L
    cost: 3
    states:
      Above18:
        label: 18 or more
        phrase: a white cell count of 18 or more
        clause: the white cell count is 18 or more
        band: [18, 200]
      Between 10 and 18:
        label: 10 to 18
        phrase: a white cell count of 10 to 18
        clause: the white cell count is 10 to 18
        band: [10, 18]
      Below10:
        label: under 10
        phrase: a white cell count under 10
        clause: the white cell count is under 10
        band: [0, 10]

  NeutrophilProportion:
    label: neutrophil proportion
    phrase: the neutrophil proportion
    question: What is the neutrophil proportion?
    description: The neutrophils' share of the white cells.
    synonyms: [neutrophils]
    unit: '%'
    assumed: unit
    reading: a neutrophil proportion of {}%
    cost: 3
    states:
      Above 80:
        label: 80% or more
        phrase: a neutrophil proportion of 80% or more
        clause: the neutrophil proportion is 80% or more
        band: [80, 101]
      Between 50 and 80:
        label: 50 to 80%
        phrase: a neutrophil proportion of 50 to 80%
        clause: the neutrophil proportion is 50 to 80%
        band: [50, 80]
      Below 50:
        label: under 50%
        phrase: a neutrophil proportion under 50%
        clause: the neutrophil proportion is under 50%
        band: [0, 50]

  PleuralEffusion:
    label: pleural effusion
    phrase: the check for an effusion
    question: Is there a pleural effusion?
    description: A clinical diagnosis of fluid around the lung.
    synonyms: [effusion]
    cost: 3
    normal: No
    states:
      Yes:
        label: yes
        phrase: a pleural effusion
        clause: there is a pleural effusion
      No:
        label: no
        phrase: no pleural effusion
        clause: there is no pleural effusion

  RSVInNasopharynx:
    label: RSV swab
    phrase: the RSV swab
    question: Is the RSV swab positive?
    description: Whether a swab or aspirate of the nasopharynx finds RSV.
    synonyms: [RSV]
    normal: Negative
    cost: 3
    states:
      Positive:
        label: positive
        phrase: a positive RSV swab
        clause: the RSV swab is positive
      Negative:
        label: negative
        phrase: a negative RSV swab
        clause: the RSV swab is negative

  HMPVInNasopharynx:
    label: HMPV swab
    phrase: the HMPV swab
    question: Is the HMPV swab positive?
    description: Whether a swab or aspirate of the nasopharynx finds HMPV.
    synonyms: [HMPV, metapneumovirus]
    normal: Negative
    cost: 3
    states:
      Positive:
        label: positive
        phrase: a positive HMPV swab
        clause: the HMPV swab is positive
      Negative:
        label: negative
        phrase: a negative HMPV swab
        clause: the HMPV swab is negative

  InfluenzaInNasopharynx:
    label: influenza swab
    phrase: the influenza swab
    question: Is the influenza swab positive?
    description: Whether a swab or aspirate of the nasopharynx finds influenza.
    synonyms: [flu swab]
    normal: Negative
    cost: 3
    states:
      Positive:
        label: positive
        phrase: a positive influenza swab
        clause: the influenza swab is positive
      Negative:
        label: negative
        phrase: a negative influenza swab
        clause: the influenza swab is negative

  ParainfluenzaInNasopharynx:
    label: parainfluenza swab
    phrase: the parainfluenza swab
    question: Is the parainfluenza swab positive?
    description: Whether a swab or aspirate of the nasopharynx finds parainfluenza.
    synonyms: [paraflu]
    normal: Negative
    cost: 3
    states:
      Positive:
        label: positive
        phrase: a positive parainfluenza swab
        clause: the parainfluenza swab is positive
      Negative:
        label: negative
        phrase: a negative parainfluenza swab
        clause: the parainfluenza swab is negative

  MycoplasmaInNasopharynx:
    label: mycoplasma swab
    phrase: the mycoplasma swab
    question: Is the mycoplasma swab positive?
    description: Whether a swab or aspirate of the nasopharynx finds mycoplasma.
    synonyms: [mycoplasma]
    normal: Negative
    cost: 3
    states:
      Positive:
        label: positive
        phrase: a positive mycoplasma swab
        clause: the mycoplasma swab is positive
      Negative:
        label: negative
        phrase: a negative mycoplasma swab
        clause: the mycoplasma swab is negative
    caveat: In this copy of the model, shivering, irritability and mycoplasma each count against pneumonia,
      unlike in practice.

  TypicalBacteriaInNasopharynx:
    label: nasal bacteria
    phrase: the swab for bacteria
    question: Does the swab find typical bacteria?
    description: Whether typical bacteria are found in the nasopharynx.
    synonyms: [bacterial carriage]
    cost: 3
    normal: No
    states:
      Yes:
        label: yes
        phrase: bacteria on the swab
        clause: the swab finds typical bacteria
      No:
        label: no
        phrase: no bacteria on the swab
        clause: the swab finds no typical bacteria

  BloodCulturePerformed:
    label: blood taken for culture
    phrase: the request for a blood culture
    question: Was blood taken for culture?
    description: Whether a blood culture was requested.
    synonyms: [culture requested]
    states:
      Yes:
        label: yes
        phrase: a request for a blood culture
        clause: blood was taken for culture
      No:
        label: no
        phrase: no request for a blood culture
        clause: no blood was taken for culture

  BloodCultureResult:
    label: blood culture
    phrase: the blood culture
    question: Is the blood culture positive?
    description: Whether the blood culture finds bacteria.
    synonyms: [bacteraemia]
    normal: Negative
    known: later
    later: from the laboratory
    cost: 4
    states:
      Positive:
        label: positive
        phrase: a positive blood culture
        clause: the blood culture is positive
      Negative:
        label: negative
        phrase: a negative blood culture
        clause: the blood culture is negative
      NotDone:
        label: not done
        phrase: no blood culture
        clause: no blood culture was done

  PleuralFluidResult:
    label: pleural fluid test
    phrase: the pleural fluid test
    question: Is the pleural fluid test positive?
    description: Whether the pleural fluid test finds bacteria.
    synonyms: [pleural tap]
    normal: Negative
    known: later
    later: from the laboratory
    cost: 4
    states:
      Positive:
        label: positive
        phrase: a positive pleural fluid test
        clause: the pleural fluid test is positive
      Negative:
        label: negative
        phrase: a negative pleural fluid test
        clause: the pleural fluid test is negative
      NotDone:
        label: not done
        phrase: no pleural fluid test
        clause: no pleural fluid test was done

  SubjectGroup:
    label: study group
    phrase: the study group
    question: Was the child a case or a control?
    description: The cases in the study had pneumonia on X-ray. This restates the answer, so it is no test.
    synonyms: [case or control]
    known: never
    states:
      Case:
        label: case
        phrase: enrolment as a case
        clause: the child was enrolled as a case
      Control:
        label: control
        phrase: enrolment as a control
        clause: the child was enrolled as a control

  DiagnosisBacterialPneumonia:
    label: study label
    phrase: the study's label
    question: Did the study label it bacterial?
    description: The study called a pneumonia bacterial on an effusion or a positive blood culture.
    synonyms: [study diagnosis]
    known: never
    states:
      Yes:
        label: yes
        phrase: a label of bacterial
        clause: the study labels it bacterial
      No:
        label: no
        phrase: no label of bacterial
        clause: the study does not label it bacterial

  CurrentPhenotype:
    label: pattern of illness
    phrase: the pattern of illness
    question: Which pattern does the illness follow?
    description: The model's own summary of the signs and symptoms.
    synonyms: [phenotype]
    known: never
    states:
      Type 1:
        label: type 1
        phrase: a type 1 pattern
        clause: the illness follows a type 1 pattern
      Type 2:
        label: type 2
        phrase: a type 2 pattern
        clause: the illness follows a type 2 pattern

  LevelOfExposure:
    label: level of exposure
    phrase: the level of exposure
    question: Is the level of exposure high or low?
    description: Exposure to pathogens that pass between children.
    synonyms: [exposure]
    known: never
    normal: Low
    states:
      High:
        label: high
        phrase: a high level of exposure
        clause: the level of exposure is high
      Low:
        label: low
        phrase: a low level of exposure
        clause: the level of exposure is low

  SusceptibilityToColonisation:
    label: susceptibility to colonisation
    phrase: the susceptibility to colonisation
    question: Is the susceptibility to colonisation high or low?
    description: How readily bacteria settle in the nasopharynx.
    synonyms: [colonisation]
    known: never
    normal: Low
    states:
      High:
        label: high
        phrase: a high susceptibility to colonisation
        clause: the susceptibility to colonisation is high
      Low:
        label: low
        phrase: a low susceptibility to colonisation
        clause: the susceptibility to colonisation is low

  SusceptibilityToProgression:
    label: susceptibility to progression
    phrase: the susceptibility to progression
    question: Is the susceptibility to progression high or low?
    description: How readily an infection becomes severe.
    synonyms: [progression]
    known: never
    normal: Low
    states:
      High:
        label: high
        phrase: a high susceptibility to progression
        clause: the susceptibility to progression is high
      Low:
        label: low
        phrase: a low susceptibility to progression
        clause: the susceptibility to progression is low

  ViralNasopharyngealInfection:
    label: nasal viral infection
    phrase: the presence of nasal viral infection
    question: Is there nasal viral infection?
    description: Viral-like pathogens are replicating in the nasopharynx.
    synonyms: [nasopharyngeal infection]
    known: never
    normal: Absent
    states:
      Present:
        label: yes
        phrase: nasal viral infection
        clause: there is nasal viral infection
      Absent:
        label: no
        phrase: no nasal viral infection
        clause: there is no nasal viral infection

  ThroatInfection:
    label: throat infection
    phrase: the presence of throat infection
    question: Is there throat infection?
    description: Viral-like pathogens are replicating in the larynx.
    synonyms: [laryngitis]
    known: never
    normal: Absent
    states:
      Present:
        label: yes
        phrase: throat infection
        clause: there is throat infection
      Absent:
        label: no
        phrase: no throat infection
        clause: there is no throat infection

  ViralLikePneumonia:
    label: viral invasion of the lung
    phrase: the presence of viral invasion of the lung
    question: Is there viral invasion of the lung?
    description: Viral-like pathogens are replicating in the air spaces.
    synonyms: [viral invasion]
    known: never
    normal: Absent
    states:
      Present:
        label: yes
        phrase: viral invasion of the lung
        clause: there is viral invasion of the lung
      Absent:
        label: no
        phrase: no viral invasion of the lung
        clause: there is no viral invasion of the lung

  TypicalBacterialPneumonia:
    label: bacterial invasion of the lung
    phrase: the presence of bacterial invasion of the lung
    question: Is there bacterial invasion of the lung?
    description: Typical bacteria are invading the air spaces.
    synonyms: [bacterial invasion]
    known: never
    normal: Absent
    states:
      Present:
        label: yes
        phrase: bacterial invasion of the lung
        clause: there is bacterial invasion of the lung
      Absent:
        label: no
        phrase: no bacterial invasion of the lung
        clause: there is no bacterial invasion of the lung

  UpperAirwayInvolvment:
    label: upper airway involvement
    phrase: the involvement of the upper airway
    question: Which parts of the upper airway are involved?
    description: Other sites that are infected at the same time.
    synonyms: [upper airway]
    known: never
    normal: No
    states:
      NP:
        label: nasopharynx
        phrase: involvement of the nasopharynx alone
        clause: only the nasopharynx is involved
      Throat:
        label: throat
        phrase: involvement of the throat alone
        clause: only the throat is involved
      NPAndThroat:
        label: both
        phrase: involvement of nasopharynx and throat
        clause: the nasopharynx and throat are involved
      No:
        label: none
        phrase: no upper airway involvement
        clause: the upper airway is not involved

examples:
  coughing-child:
    title: A child of three with a cough and a fever
    hypothesis: [CausativePathogenForPneumonia]
    evidence:
      AgeGroup: 3
      Cough: Recorded
      Fever: Recorded
    risks:
    - variable: CausativePathogenForPneumonia
      states: [TypicalBac]
      thresholds: [50%]
      actions: [observe, start antibiotics]

  wheezy-infant:
    title: A wheezy infant with RSV
    hypothesis: [CausativePathogenForPneumonia]
    evidence:
      AgeGroup: 1
      Wheezing: Recorded
      RSVInNasopharynx: Positive
      CReactiveProteins: 12
