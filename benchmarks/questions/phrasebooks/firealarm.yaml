# Model-written, for scoring the chat. The network is bnRep's (MIT).
format: 1
title: Fire alarm
purpose: tells whether a building is on fire or its alarm was tampered with
source: Chan and Darwiche (2002)
hypothesis: [Fire]
terms:
  subject: [incident, incidents]
topics:
  firefighting: [sprinklers, extinguisher, fire brigade]
  casualties: [injuries, injured, deaths]
variables:
  Fire:
    label: fire
    phrase: whether there is a fire
    synonyms: [blaze, flames]
    normal: "FALSE"
    states:
      "TRUE": {label: "yes", phrase: a fire, clause: there is a fire, synonyms: [present, real], cues: [on fire, burning, real fire]}
      "FALSE": {label: "no", phrase: no fire, clause: there is no fire, synonyms: [absent, none], cues: [no fire, nothing is burning]}
  Smoke:
    label: smoke
    phrase: the smoke
    synonyms: [fumes]
    normal: "FALSE"
    states:
      "TRUE": {label: "yes", phrase: smoke, clause: there is smoke, synonyms: [seen, visible, present], cues: [smoky, smell of smoke]}
      "FALSE": {label: "no", phrase: no smoke, clause: there is no smoke, synonyms: [absent, none], cues: [no smoke, air is clear]}
  Alarm:
    label: alarm
    phrase: the alarm
    synonyms: [fire alarm, siren, bell, detector]
    normal: "FALSE"
    order: []
    states:
      "TRUE": {label: sounding, phrase: a sounding alarm, clause: the alarm is sounding, synonyms: ["on", ringing, triggered, activated, went off, going off], cues: [alarm went off, heard the alarm]}
      MALFUNCTION: {label: malfunctioning, phrase: a malfunctioning alarm, clause: the alarm is malfunctioning, synonyms: [faulty, broken, defective, not working], cues: [malfunction, alarm fault, out of order]}
      "FALSE": {label: silent, phrase: a silent alarm, clause: the alarm is silent, synonyms: [quiet, not ringing, did not go off], cues: [no alarm]}
    groups:
      working: {states: ["TRUE", "FALSE"], phrase: an alarm with no malfunction, synonyms: [functioning]}
  Tampering:
    label: tampering
    phrase: tampering with the alarm
    synonyms: [sabotage, interference, vandalism]
    normal: "FALSE"
    states:
      "TRUE": {label: "yes", phrase: tampering, clause: the alarm was tampered with, cues: [tampered, tampered with, messed with, sabotaged, prank]}
      "FALSE": {label: "no", phrase: no tampering, clause: the alarm was not tampered with, synonyms: [none], cues: [untouched, not tampered with, seal intact]}
  Leaving:
    label: people leaving
    phrase: whether people are leaving
    synonyms: [evacuation, leaving the building]
    normal: "FALSE"
    states:
      "TRUE": {label: "yes", phrase: an evacuation, clause: people are leaving, synonyms: [under way], cues: [evacuating, evacuated, people left, running out]}
      "FALSE": {label: "no", phrase: no evacuation, clause: people are not leaving, cues: [nobody is leaving, nobody left, staying inside, stayed put]}
  Report:
    label: report
    phrase: the report of people leaving
    synonyms: [evacuation report, call, phone call]
    normal: "FALSE"
    states:
      "TRUE": {label: received, phrase: a report of people leaving, clause: a report came in, synonyms: ["yes", made, came in], cues: [someone reported, someone called, got a report]}
      "FALSE": {label: none, phrase: no report, clause: no report came in, synonyms: ["no", not received], cues: [no report, nobody called, nothing reported]}
