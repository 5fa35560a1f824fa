# Model-written, for scoring the chat.
format: 1
title: Dishwasher support desk
purpose: finds the root cause of a dishwasher fault from a support call
hypothesis: [RootCause]
terms:
  subject: [call, calls]
  conclusion: [root cause, root causes]
  remedy: [repair, repairs]
topics:
  billing: [warranty, refund, price, call-out charge]
  booking: [appointment, engineer visit, delivery]
variables:
  UnitAge:
    label: machine age
    phrase: the machine's age
    synonyms: [age, years old, appliance age]
    unit: years
    normal: []
    states:
      lt_2: {label: under 2 years, phrase: a machine under 2 years old, band: [0, 2], cues: [brand new, nearly new]}
      2_to_5: {label: 2 to 5 years, phrase: a machine 2 to 5 years old, band: [2, 5.5]}
      gt_5: {label: over 5 years, phrase: a machine over 5 years old, band: [5.5, 40]}
  WaterHardness:
    label: water hardness
    normal: Soft
    states:
      Soft: {phrase: soft water, cues: [soft water]}
      Hard: {phrase: hard water, cues: [hard water, limescale area]}
  FilterCleaned:
    label: filter cleaned
    phrase: whether the filter was cleaned
    description: The customer has cleaned the filter in the last month.
    normal: "Yes"
    states:
      "Yes": {phrase: a recently cleaned filter, clause: the filter was cleaned recently, cues: [cleaned the filter, rinsed the filter]}
      "No": {phrase: an uncleaned filter, clause: the filter has not been cleaned, cues: [never cleaned the filter]}
  RootCause:
    label: root cause
    synonyms: [fault, cause]
    known: later
    later: after an engineer's visit
    normal: NoFault
    states:
      NoFault: {label: no fault, phrase: no fault, synonyms: [user error, NFF, no fault found]}
      BlockedFilter: {label: blocked filter, phrase: a blocked filter, synonyms: [clogged filter, blockage, filter]}
      DrainPump: {label: drain pump, phrase: a failed drain pump, synonyms: [pump, pump failure]}
      InletValve: {label: inlet valve, phrase: a failed inlet valve, synonyms: [fill valve, solenoid, valve]}
      Heater: {label: heater, phrase: a failed heater, synonyms: [heating element, element]}
      DoorSeal: {label: door seal, phrase: a worn door seal, synonyms: [gasket, seal]}
      MainPCB: {label: control board, phrase: a failed control board, synonyms: [PCB, main board, board, module]}
  ErrCode:
    label: error code
    synonyms: [code, fault code, error]
    normal: NoCode
    order: []
    states:
      NoCode: {label: none, phrase: no error code, cues: [no code, no error]}
      E09: {phrase: error E09, cues: [E09, E9]}
      E15: {phrase: error E15, cues: [E15]}
      E18: {phrase: error E18, cues: [E18]}
      E24: {phrase: error E24, cues: [E24]}
  StandingWater:
    label: standing water
    synonyms: [water in the bottom, water left in the tub]
    normal: "No"
    states:
      "Yes": {phrase: standing water, clause: water is left in the tub, cues: [not draining, won't drain]}
      "No": {phrase: no standing water, clause: the tub drains, cues: [drains fine, tub is empty]}
  FillsOK:
    label: filling
    phrase: whether it fills
    synonyms: [fills, water intake]
    normal: "Yes"
    states:
      "Yes": {phrase: normal filling, clause: it fills with water, cues: [fills fine, takes in water]}
      "No": {phrase: a failure to fill, clause: it does not fill, cues: [won't fill, not filling, no water coming in]}
  EndTemp:
    label: dish temperature
    description: How the load feels at the end of the cycle.
    synonyms: [temperature, end temperature]
    normal: Hot
    order: [Cold, Lukewarm, Hot]
    states:
      Hot: {phrase: hot dishes, synonyms: [steaming], cues: [heats fine]}
      Lukewarm: {phrase: lukewarm dishes, synonyms: [tepid, barely warm]}
      Cold: {phrase: cold dishes, synonyms: [stone cold], cues: [not heating, no heat]}
  FloorLeak:
    label: leak
    phrase: a leak onto the floor
    synonyms: [leaking, puddle, water on the floor]
    normal: "No"
    states:
      "Yes": {phrase: a leak, clause: it leaks onto the floor, cues: [wet floor]}
      "No": {phrase: no leak, clause: it does not leak, cues: [floor is dry]}
  PumpNoise:
    label: pump noise
    description: What the machine sounds like while draining.
    synonyms: [noise, sound, drain noise]
    normal: Normal
    order: []
    states:
      Normal: {phrase: a normal pump sound, cues: [sounds normal]}
      Humming: {phrase: a humming pump, cues: [humming, hums, buzzing]}
      Grinding: {phrase: a grinding pump, cues: [grinding, rattling, crunching]}
      Silent: {phrase: a silent pump, synonyms: [no sound, quiet]}
  WashResult:
    label: wash result
    synonyms: [dishes, plates, cleaning]
    normal: Clean
    order: []
    states:
      Clean: {phrase: clean dishes, synonyms: [spotless]}
      Gritty: {phrase: gritty dishes, cues: [grit, bits of food]}
      Greasy: {phrase: greasy dishes, synonyms: [oily], cues: [greasy film]}
  Display:
    label: display
    synonyms: [panel, screen, lights]
    normal: Steady
    order: []
    states:
      Steady: {phrase: a steady display, synonyms: [normal, lit]}
      Flashing: {phrase: a flashing display, synonyms: [blinking, flickering]}
      Dead: {phrase: a dead display, synonyms: [blank, dark], cues: [no lights]}
  TripsRCD:
    label: tripping the RCD
    synonyms: [RCD, breaker, trip switch]
    normal: "No"
    states:
      "Yes": {phrase: a tripping RCD, clause: it trips the RCD, cues: [trips the electrics, tripping]}
      "No": {phrase: no tripping, clause: it does not trip the RCD}
  BadOdour:
    label: bad smell
    description: A smell of drains or old food inside the machine.
    synonyms: [smell, odour, odor]
    normal: "No"
    states:
      "Yes": {phrase: a bad smell, clause: it smells bad, cues: [stinks, smelly]}
      "No": {phrase: no bad smell, clause: it does not smell}
  CycleMins:
    label: cycle time
    synonyms: [cycle, cycle length, run time, programme time]
    unit: minutes
    normal: 60_to_180
    states:
      lt_60: {label: under an hour, phrase: a cycle under an hour, band: [0, 60]}
      60_to_180: {label: 1 to 3 hours, phrase: a cycle of normal length, band: [60, 181]}
      gt_180: {label: over 3 hours, phrase: a cycle over 3 hours, band: [181, 1440]}
  HeaterOhms:
    label: heater resistance
    synonyms: [element resistance, meter reading]
    unit: ohm
    cost: 10
    normal: 15_to_40
    states:
      lt_15: {label: under 15 ohms, phrase: a shorted element, band: [0, 15], synonyms: [shorted]}
      15_to_40: {label: 15 to 40 ohms, phrase: a normal resistance, band: [15, 40], synonyms: [in spec]}
      gt_40: {label: over 40 ohms, phrase: an open element, band: [40, inf], cues: [open circuit]}
