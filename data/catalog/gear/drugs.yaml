# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Atropine
  book: EP2
  category: chemical
  summary: The antidote to BTX2 and Nervex, taken just before or after.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 10 minutes
    cures: [BTX2, Nervex]

- name: DMSO
  book: EP2
  category: chemical
  summary: Lets any drug or toxin go in through the skin.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5

- name: Liquid Thermite
  book: EP2
  category: chemical
  summary: Burns anywhere at DV 3d10+10 a turn for 3 turns, and ruins armor.
  complexity: moderate
  gp: 2
  restricted: true
  unit: dose
  lot: 5
  chemical: {burns: 3d10+10, turns: 3}

- name: NotWater
  book: EP2
  category: chemical
  summary: Puts out fires and leaves things dry.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  chemical: {ends: Burning}

- name: Scrapper's Gel
  book: EP2
  category: chemical
  summary: Eats at DV 2d10+5 a turn for 3 turns once charged, and ruins armor.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  chemical: {burns: 2d10+5, turns: 3}

- name: Slip
  book: EP2
  category: chemical
  summary: Crossing it takes a REF Check and holding on a SOM Check. Someone soaked in it is
    grappled at −30.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5

- name: Tracker Dye
  book: EP2
  category: chemical
  summary: Shows only in a light that you choose.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5

- name: Drive
  book: EP2
  category: drug
  summary: Quickens thought, for +1 Insight.
  complexity: moderate
  gp: 2
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: mental}
    effects: {insight: 1}

- name: Fokus
  book: EP2
  category: drug
  summary: Makes you obsessive, and tasks take a quarter less time.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 12 hours
    addiction: {modifier: 0, type: mental}
    effects: {thwarted: -20, task_time: -25}

- name: Klar
  book: EP2
  category: drug
  summary: "+10 to Perceive, and nothing distracts you."
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: 0, type: mental}
    effects: {perceive: 10, distraction: 1}

- name: Neem
  book: EP2
  category: drug
  summary: What you learn on it is recalled at +20, without its feelings.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 12 hours
    addiction: {modifier: 0, type: mental}
    bonuses:
    - {value: 20, when: to recall what was learned on it, to: [COG]}

- name: Aggro
  book: EP2
  category: drug
  summary: "You reek of threat: +20 to intimidate or taunt your own species, and −20 to other social
    tests."
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 15 minutes
    addiction: {modifier: 10, type: physical}
    bonuses:
    - {value: 20, when: to intimidate or taunt your species, to: [Provoke]}
    - {value: -20, when: otherwise with your species, to: [Social]}

- name: Brutalitea
  book: EP2
  category: drug
  summary: Toughens you by 5 Durability.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: physical}
    effects: {durability: 5}

- name: Grin
  book: EP2
  category: drug
  summary: A painkiller that lets you ignore a wound.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 3 hours
    addiction: {modifier: -10, type: physical}
    effects: {wounds_ignored: 1}

- name: Kick
  book: EP2
  category: drug
  summary: A stimulant, for +1 Vigor.
  complexity: moderate
  gp: 2
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: physical}
    effects: {vigor: 1}

- name: MRDR
  book: EP2
  category: drug
  summary: "+2 Vigor and a wound ignored, but you are aggressive, jumpy and at −20 to social tests."
  complexity: major
  gp: 3
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 1 hour
    addiction: {modifier: -20, type: physical}
    effects: {vigor: 2, wounds_ignored: 1, thwarted: -20, deceive: -20, kinesics: -20,
      persuade: -20, provoke: -20}

- name: Phlo
  book: EP2
  category: drug
  summary: "+1 Vigor, and you may spend Vigor twice on one test."
  complexity: major
  gp: 3
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 3 hours
    effects: {vigor: 1, second_vigor: 1}

- name: Rev
  book: EP2
  category: drug
  summary: A short recharge takes one complex action.
  complexity: moderate
  gp: 2
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 1 hour
    addiction: {modifier: -20, type: physical}
    effects: {instant_recharge: 1}

- name: Bananas Furiosas
  book: EP2
  category: drug
  summary: Radiation does half damage, and doesn't impair you.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours

- name: Comfurt
  book: EP2
  category: drug
  summary: Calms you by 5 Lucidity.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 12 hours
    addiction: {modifier: -10, type: mental}
    effects: {lucidity: 5, insanity_rating: -5}  # The rating rises by 5, and not by twice that.

- name: Freeq
  book: EP2
  category: drug
  summary: You see nearby electronics by their fields, with Perceive.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 8 hours

- name: Gravy
  book: EP2
  category: drug
  summary: High gravity hinders you by 20 less, if taken 8 hours ahead.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 1 day

- name: Meds
  book: EP2
  category: drug
  summary: For a day a biomorph heals 1d10 damage an hour, or with none left a wound.
  complexity: moderate
  gp: 2
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 1 day
    treatment: Meds

- name: Persona
  book: EP2
  category: drug
  summary: Gives you one strong new mood, and Kinesics knows you at −10.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 8 hours
    effects: {thwarted: -20}
    bonuses:
    - {value: -10, when: to tell who they are, to: [Kinesics], against: true}

- name: Retcon
  book: EP2
  category: drug
  summary: You forget the last two days, more or less.
  complexity: moderate
  gp: 2
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]

- name: Schizo
  book: EP2
  category: drug
  summary: Paranoia, voices and violence, and SV 1d10 when they end.
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 3 hours
    effects: {thwarted: -20}
    stress_after: 1d10

- name: Xsense
  book: EP2
  category: drug
  summary: Grows you a new sense organ in 4 hours, for the day.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 1 day

- name: Inquisitive Green
  book: EP2
  category: drug
  summary: A petal trip in which a color wakes up and wants your help.
  printable: false
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 12 hours

- name: Soul Stave
  book: EP2
  category: drug
  summary: A petal trip in which you quest for treasures that hold your forks.
  printable: false
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 12 hours

- name: The Creeps
  book: EP2
  category: drug
  summary: A petal trip in which you hunt for a limb that you never had.
  printable: false
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 12 hours

- name: Inhibitor
  book: EP2
  category: drug
  summary: "Dampens psi: −30 to the skill, or no sleights at all after a failed WIL Check (−20)."
  complexity: major
  gp: 3
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 6 hours
    addiction: {modifier: 20, type: mental}
    effects: {psi: -30}
    check: {aptitude: wil, modifier: -20, effects: {no_psi: 1}}

- name: Psi-Opener
  book: EP2
  category: drug
  summary: Lends one psi-chi sleight, and leaves SV 1d6 behind.
  complexity: rare
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 1 hour
    addiction: {modifier: -10, type: mental}
    opens: chi
    stress_after: 1d6

- name: Psi-Kick
  book: EP2
  category: drug
  summary: Lends one psi-gamma sleight, and leaves SV 1d10+2 behind.
  complexity: rare
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 1 hour
    addiction: {modifier: -10, type: mental}
    opens: gamma
    stress_after: 1d10+2

- name: Psike-Out
  book: EP2
  category: drug
  summary: "+10 to Psi."
  complexity: major
  gp: 3
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: mental}
    effects: {psi: 10}

- name: Buzz
  book: EP2
  category: drug
  summary: "Vivid hallucinations that others can steer: you resist Persuade and Provoke at −30."
  complexity: moderate
  gp: 2
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 36 hours
    bonuses:
    - {value: -30, when: against Persuade and Provoke, to: [SAV, WIL]}

- name: Mono no Aware
  book: EP2
  category: drug
  summary: A wistful calm, for +10 to art.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: mental}
    bonuses:
    - {value: 10, when: in an art, to: [Know]}

- name: Orbital Hash
  book: EP2
  category: drug
  summary: You ignore a trauma, but Know tests and recall are at −10.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 3 hours
    effects: {traumas_ignored: 1, know: -10, recall: -10}

- name: TGS
  book: EP2
  category: drug
  summary: You are serene, ignore a wound and a trauma, and have +10 to WIL Checks.
  complexity: moderate
  gp: 2
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 3 hours
    effects: {traumas_ignored: 1, wounds_ignored: 1, wil_check: 10, thwarted: -20}

- name: Blab
  book: EP2
  category: drug
  summary: "You can't stop talking: −30 to Deceive, and to resist questioning."
  complexity: moderate
  gp: 2
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 1 hour
    effects: {deceive: -30}
    bonuses:
    - {value: -30, when: against questioning, to: [SAV, WIL]}

- name: Hither
  book: EP2
  category: drug
  summary: You are aroused, and seduce your own species at +10.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: physical}
    effects: {thwarted: -20}
    bonuses:
    - {value: 10, when: to seduce your species, to: [Provoke]}

- name: Juice
  book: EP2
  category: drug
  summary: You are happy whatever happens, and resist fear and gloom at +30.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 1 hour
    addiction: {modifier: -20, type: mental}
    effects: {fear: 30, thwarted: -30}
    bonuses:
    - {value: 30, when: against being brought down, to: [SAV, WIL]}

- name: Nofux
  book: EP2
  category: drug
  summary: Nothing holds you back, for +1 Moxie.
  complexity: moderate
  gp: 2
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: mental}
    effects: {moxie: 1}

- name: Stiff
  book: EP2
  category: drug
  summary: You are stubborn, and resist Persuade and Provoke at +10.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 8 hours
    addiction: {modifier: -10, type: mental}
    effects: {thwarted: -20}
    bonuses:
    - {value: 10, when: against Persuade and Provoke, to: [SAV, WIL]}

- name: Tongzhi
  book: EP2
  category: drug
  summary: "You are cooperative: +10 to Kinesics, and to Persuade toward a shared goal."
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  substance:
    type: biochem
    lasts: 12 hours
    addiction: {modifier: -10, type: mental}
    effects: {kinesics: 10, thwarted: -20}
    bonuses:
    - {value: 10, when: toward a shared goal, to: [Persuade]}

- name: DDR
  book: EP2
  category: narcoalgorithm
  summary: Your shell dances, and all else is at −20 unless a WIL Check stills it.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  digital: true
  substance:
    type: electronic
    applied: [app]
    lasts: 1 hour
    addiction: {modifier: 0, type: mental}
    effects: {all_tests: -20}
    needs_a_body: true

- name: Linkstate
  book: EP2
  category: narcoalgorithm
  summary: You lie senseless in a rush of other users' memories.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  digital: true
  substance:
    type: electronic
    applied: [app]
    lasts: 1 hour
    addiction: {modifier: -10, type: mental}
    condition: Incapacitated

- name: Randomizer
  book: EP2
  category: narcoalgorithm
  summary: Your moods swing, so that each social test is at +10 or −10 by chance.
  complexity: minor
  gp: 1
  unit: dose
  lot: 5
  digital: true
  substance:
    type: electronic
    applied: [app]
    lasts: 8 hours
    addiction: {modifier: 0, type: mental}
    bonuses:
    - {value: 10, when: on an even die, to: [Social]}
    - {value: -10, when: on an odd die, to: [Social]}

- name: BTX2
  aliases: [BTX, Frog Bite]
  book: EP2
  category: toxin
  summary: DV 2d10+10 a turn for 3 turns, and a SOM Check or you can't move for an hour.
  complexity: major
  gp: 3
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    applied: [dermal, injected, oral]
    lasts: 1 hour
    damage: 2d10+10
    turns: 3
    check: {aptitude: som, condition: Immobilized}

- name: CR Gas
  book: EP2
  category: toxin
  summary: "Tear gas: DV 1d6, −30 to see and −20 to all else."
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    applied: [dermal, inhaled]
    lasts: 20 minutes
    effects: {all_tests: -20, perceive: -10}
    damage: 1d6
    turns: 1

- name: Flight
  book: EP2
  category: toxin
  summary: A WIL Check or SV 1d10 of panic, and fear is resisted at −30.
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    applied: [inhaled]
    lasts: 1 hour
    effects: {fear: -30}
    check: {aptitude: wil, stress: 1d10}

- name: Nervex
  book: EP2
  category: toxin
  summary: "−20 to all, a SOM Check or incapacitated, and death in 10 minutes with no antidote."
  complexity: major
  gp: 3
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    applied: [dermal, inhaled, injected, oral]
    lasts: 10 minutes
    effects: {all_tests: -20}
    check: {aptitude: som, condition: Incapacitated}
    kills: true

- name: Oxytocin-A
  book: EP2
  category: toxin
  summary: "You trust people: WIL Checks and Kinesics are at −30 where that matters."
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    applied: [inhaled, injected]
    lasts: 2 hours
    bonuses:
    - {value: -30, when: where trust matters, to: [WIL, Kinesics]}

- name: Twitch
  book: EP2
  category: toxin
  summary: "−20 to all, and a SOM Check or convulsions incapacitate you."
  complexity: minor
  gp: 1
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: biochem
    applied: [dermal, inhaled, injected, oral]
    lasts: 10 minutes
    effects: {all_tests: -20}
    check: {aptitude: som, condition: Incapacitated}

- name: Disruptor
  book: EP2
  category: toxin
  summary: A further −5 to all each hour, and paralysis once that reaches your Durability. Only a
    vat undoes it.
  complexity: major
  gp: 3
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 8 hours
    hourly: -5

- name: Necrosis
  book: EP2
  category: toxin
  summary: DV 1d6 a turn for a minute.
  complexity: moderate
  gp: 2
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 1 minute
    damage: 1d6

- name: Neuropath
  book: EP2
  category: toxin
  summary: "Agony: −30 to all, and a WIL Check or incapacitated."
  complexity: moderate
  gp: 2
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [dermal, injected, oral]
    lasts: 8 hours
    pain: -30
    check: {aptitude: wil, condition: Incapacitated}

- name: Nutcracker
  book: EP2
  category: toxin
  summary: Cuts off your cortical stack in 3 hours, and destroys it in 6.
  complexity: major
  gp: 3
  restricted: true
  unit: dose
  lot: 5
  substance:
    type: nano
    applied: [injected, oral]
    lasts: 6 hours
    cuts_off_after: 3 hours
    destroys: Cortical Stack
