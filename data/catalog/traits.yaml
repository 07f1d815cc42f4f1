# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Acumen
  book: EP2
  page: 72
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {cog_check: 5}
  summary: >-
    A sharp mind: each level adds 5 to COG Checks.

- name: Adaptability
  book: EP2
  page: 72
  positive: true
  ego: true
  points: [2, 4]
  per_level: {resleeving: 10}
  summary: New bodies sit easily on you. Each level adds 10 to both resleeving tests.

- name: Allies
  aliases: [Ally]
  book: EP2
  page: 72
  positive: true
  ego: true
  points: [4]
  handled_by: gm
  summary: A small group stands behind you and grants one moderate favor a session, with no test. It
    expects help in return.

- name: Animal Empathy
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: with animals, to: ['Exotic Skill: Animal Handling', Social]}]
  summary: Beasts take to you, which helps any test to handle or sway one.

- name: Common Sense
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: Once a session the GM gives you sound advice, or warns you off a blunder.

- name: Composure
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [2]
  effects: {lucidity: 5}
  summary: A steady mind, with 5 more Lucidity and the thresholds that follow from it.

- name: Contact
  aliases: [Contacts]
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: through this contact, to: [Rep]}]
  summary: Someone you know smooths your way in one rep network. Name them and the network in the
    detail.

- name: Danger Sense
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]
  effects: {surprise: 10}
  summary: You feel an ambush coming, and are harder to surprise.

- name: Direction Sense
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: to navigate, to: [Survival, Pilot, INT]}]
  summary: You never lose your bearings, even without sight, and read routes and maps well.

- name: Dominant Strain
  book: EP2
  page: 76
  positive: true
  ego: true
  points: [2]
  bonuses:
  - {value: 10, when: against exsurgent infection, to: [SOM, INT, WIL]}
  - {value: 20, when: against it at Infection Rating 33, to: [SOM, INT, WIL]}
  - {value: 30, when: against it at 66, to: [SOM, INT, WIL]}
  requires: [{psi: 1}]
  summary: Your own infection fights off other exsurgent strains, the harder the higher its rating.

- name: Drone Affinity
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]
  effects: {no_jamming_test: 1}
  summary: Jamming comes naturally to you, and takes no Integration Test.

- name: Empathy
  book: EP2
  page: 74
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {sav_check: 5}
  summary: >-
    You read people by instinct: each level adds 5 to SAV Checks.

- name: Expert Training
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [2]
  handled_by: rule
  summary: One skill may begin as high as 90, where others stop at 80. You still pay for the points.

- name: Fitness
  book: EP2
  page: 74
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {som_check: 5}
  summary: >-
    A body in form, or a knack for driving one: each level adds 5 to SOM Checks.

- name: Good Instincts
  aliases: [Good Instinct]
  book: EP2
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {int_check: 5}
  summary: >-
    Your hunches tend to be right: each level adds 5 to INT Checks.

- name: Hardening
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [1]
  effects: {stress_immunity: 1, wil_check: -10, persuade: -10}
  summary: One category of stress, named in the detail, cannot reach you. Each time you take it, WIL
    Checks and Persuade fall by 10.

- name: Hyper Linguistics
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [1, 2, 3]
  bonuses: [{value: 10, when: to follow unknown speech, to: [INT], per_level: true}]
  summary: You can get the gist of speech in a language that you never learned. It is no help with
    writing.

- name: Morph Familiarity
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [1]
  effects: {no_integration_test: 1}
  summary: One model of morph, named in the detail, feels like home and needs no Integration Test.

- name: Pain Tolerance
  book: EP2
  page: 74
  positive: true
  ego: true
  morph: true
  points: [2, 4]
  per_level: {pain_tolerance: 1, wounds_ignored: 1}
  summary: Each level takes away the penalty of one wound. No mix of such effects covers more than
    three.

- name: Patron
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [6]
  handled_by: gm
  summary: Someone powerful looks after you, to the tune of one major favor in each story arc. They
    may ask for things too.

- name: Psi
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [2, 4]
  handled_by: rule
  summary: You carry the Watts-MacLeod virus. Level 1 opens psi-chi sleights and level 2 psi-gamma,
    and your sub-strain brings a negative trait.

- name: Psi Camouflage
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2]
  per_level: {being_sensed: -10}
  requires: [{bio_brain: true}]
  summary: >-
    Sleights that seek minds have trouble finding yours: −10 a level.

- name: Psi Defense
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2]
  per_level: {resist_psi: 10}
  requires: [{bio_brain: true}]
  summary: >-
    Your mind pushes sleights away: each level adds 10 when you resist one.

- name: Quickness
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {ref_check: 5}
  summary: >-
    You are nimble: each level adds 5 to REF Checks.

- name: Resolve
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {wil_check: 5}
  summary: >-
    You are hard to shake: each level adds 5 to WIL Checks.

- name: Resources
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [2, 4, 6, 8]
  bonuses: [{value: 10, when: where wealth talks, to: [Persuade], per_level: true}]
  summary: Wealth. Each level is an extra Morph Point and Gear Point where money counts, and it buys
    2, 3 or 5 GP of gear a week.

- name: Situational Awareness
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [1]
  effects: {distraction: 20}
  summary: Part of you is always watching, so distraction never lowers your Perceive.

- name: Spatial Visualization
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [2]
  bonuses: [{value: 10, when: to picture things in 3D, to: [Know, Technical]}]
  summary: You can turn shapes and volumes over in your head.

- name: Stalwart
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [1, 2, 3]
  per_level: {fear: 10}
  summary: >-
    Little frightens you: each level adds 10 against fear and intimidation.

- name: Superior Numeracy
  book: EP2
  page: 76
  positive: true
  ego: true
  points: [2, 4]
  bonuses: [{value: 10, when: where it is mathematics, to: [Know, Technical], per_level: true}]
  summary: Mathematics comes easily, and helps the tests that rest on it.

- name: Zoosemiotics
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [1]
  effects: {psi_on_animals: 1}
  requires: [{psi: 1}]
  summary: Your sleights work on animals without the usual penalty.

- name: Digital Speed
  book: EP2
  page: 73
  positive: true
  morph: true
  points: [1]
  effects: {mesh_task_time: -25}
  requires: [{kinds: [info]}]
  summary: With no body to wait for, tasks on the mesh take a quarter less time.

- name: Improved Immune System
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1, 2]
  per_level: {resist_drugs: 10}
  requires: [{kinds: [bio]}]
  summary: This body throws off sickness, drugs and poisons better than most.

- name: Innocuous Looks
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1]
  bonuses: [{value: -10, when: to spot or remember them, to: [Perceive, COG], against: true}]
  requires: [{availability: 50}]
  summary: A face like a million others, which is hard to pick out or to recall. Psi and mesh
    searches are not fooled.

- name: Lethal
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1]
  effects: {melee_damage_d6: 1}
  summary: This body hits hard, for 1d6 more damage in melee.

- name: Limberness
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1, 2]
  bonuses:
  - {value: 10, when: to contort or slip free, to: [Athletics, Free Fall, Infiltrate, REF, SOM],
    per_level: true}
  summary: A bendy body, good for slipping bonds and squeezing through gaps.

- name: Natural Immunity
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1]
  requires: [{kinds: [bio]}]
  effects: {immune_to_substance: 1}
  summary: One drug, disease or toxin, named in the detail, does nothing to this body. It can't be a
    nano agent.

- name: Rapid Healing
  book: EP2
  page: 75
  positive: true
  morph: true
  points: [1]
  effects: {natural_healing_halved: 1}
  requires: [{kinds: [bio]}]
  summary: Natural healing takes half as long. Medichines and other aids work at their usual pace.

- name: Skill Artifact
  book: EP2
  page: 75
  positive: true
  morph: true
  points: [1, 2]
  per_level: {named_skill: 10}
  summary: An earlier wearer left a talent behind. Each level adds 10 to the skill named in the
    detail, which the GM picks.

- name: Striking Looks
  book: EP2
  page: 76
  positive: true
  morph: true
  points: [1, 2]
  bonuses: [{value: 10, when: where looks matter, to: [Persuade, Provoke]}]
  requires: [{level: 2, categories: [biomorph, pod, exomorph, infomorph, core]}]
  summary: This body turns heads even among the sculpted, which can help to sway or goad people.

- name: Toughness
  book: EP2
  page: 76
  positive: true
  morph: true
  points: [2, 4]
  per_level: {durability: 5}
  summary: Each level adds 5 Durability, and the Wound Threshold and Death Rating rise with it.

- name: Addiction
  book: EP2
  page: 76
  positive: false
  ego: true
  morph: true
  points: [1, 2, 4]
  bonuses: [{value: -10, when: in withdrawal, per_level: true}]
  requires: [{kinds: [bio]}]
  summary: You need a fix each week, each day or every 6 hours, by level. Going without costs 10 a
    level on all that you do.

- name: Bad Luck
  book: EP2
  page: 76
  positive: false
  ego: true
  points: [6]
  effects: {no_flip: 1}
  summary: >-
    Fortune is against you: no pool point can flip your rolls.

- name: Black Mark
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [1, 2, 3]
  bonuses: [{value: -10, when: with that faction, to: [Social, Rep], per_level: true}]
  summary: One faction, named in the detail, holds something against you.

- name: Blocklisted Rep
  aliases: [Blacklisted Rep, Blacklisted, Blocklisted]
  book: EP2
  positive: false
  ego: true
  points: [1, 4]
  handled_by: gm
  summary: >-
    One network has shut you out: your score there stays at 0 and nobody on it will help. Level 2 is
    your own faction's.

- name: Combat Paralysis
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [4]
  handled_by: gm
  summary: When violence starts or lives hang on you, each turn takes a WIL Check or you stand
    frozen.

- name: Edited Memories
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [1]
  handled_by: gm
  summary: Something important is missing from your past, and the GM knows what.

- name: Enemy
  aliases: [Enemies]
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: Someone from your past wishes you ill, and turns up when the GM likes.

- name: Enhanced Behavior
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [1, 2, 4]
  per_level: {thwarted: -10}
  summary: You are pushed toward a mood or a habit, and lose 10 a level while kept from it. At level
    2 holding back takes a WIL Check, and at 3 it costs 1d6 stress.

- name: Feebleness
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {som_check: -5}
  summary: >-
    Little strength, or little skill in using it: each level takes 5 from SOM Checks.

- name: Identity Crisis
  book: EP2
  page: 78
  positive: false
  ego: true
  points: [1]
  bonuses: [{value: -10, when: where the body feels wrong}]
  summary: You still picture your first body, so you misjudge the one that you wear and fail to know
    its face.

- name: Indifference
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {sav_check: -5}
  summary: >-
    Other people's feelings pass you by: each level takes 5 from SAV Checks.

- name: Instability
  book: EP2
  page: 78
  positive: false
  ego: true
  points: [2, 4]
  per_level: {lucidity: -5}
  summary: >-
    A brittle mind: each level takes 5 Lucidity, and the thresholds fall with it.

- name: Low Pain Tolerance
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [4]
  effects: {wound_penalty: -10, pain: -30}
  requires: [{kinds: [bio]}]
  summary: Each wound costs you 20 in place of 10, and pain is very hard to bear.

- name: Mental Disorder
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]
  handled_by: rule
  summary: A lasting condition of the mind, named in the detail, which stress can set off.

- name: Morphing Disorder
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2, 4, 6]
  per_level: {resleeving: -10}
  summary: Changing bodies goes badly for you. Each level takes 10 from both resleeving tests.

- name: Neural Damage
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]
  bonuses: [{value: -10, when: where the damage tells, to: [Perceive, Persuade, Provoke, WIL]}]
  summary: An incurable fault, such as color blindness or aphasia, that follows you from body to
    body. The GM says when it hinders.

- name: No Backup Insurance
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: Nobody is paid to bring you back. If you die, what happens next is up to the GM.

- name: Obliviousness
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]
  effects: {distraction: -10, surprise: -10}
  summary: You miss whatever you aren't looking at. Distraction costs 30 in place of 20, and
    ambushes are harder to spot.

- name: Obtuseness
  book: EP2
  page: 79
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {cog_check: -5}
  summary: >-
    Thinking is slow work: each level takes 5 from COG Checks.

- name: Poor Coordination
  book: EP2
  page: 79
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {ref_check: -5}
  summary: >-
    You are clumsy: each level takes 5 from REF Checks.

- name: Poor Instincts
  aliases: [Poor Instinct]
  book: EP2
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {int_check: -5}
  summary: >-
    Your hunches mislead you: each level takes 5 from INT Checks.

- name: Psi Vulnerability
  book: EP2
  page: 75
  positive: false
  ego: true
  morph: true
  points: [1, 2]
  per_level: {resist_psi: -10}
  requires: [{bio_brain: true}]
  summary: >-
    Sleights find an easy way in: each level takes 10 when you resist one.

- name: Real World Naiveté
  book: EP2
  page: 80
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: Physical life is strange to you. Once a session the GM may describe something as you
    misunderstand it.

- name: Restricted Behavior
  book: EP2
  page: 80
  positive: false
  ego: true
  morph: true
  points: [1, 2, 4]
  per_level: {thwarted: -10}
  summary: You are held back from a mood or a habit, and lose 10 a level while you can't avoid it.
    At level 2 going ahead takes a WIL Check, and at 3 it costs 1d6 stress.

- name: Sensitive
  book: EP2
  page: 80
  positive: false
  ego: true
  points: [1, 2]
  bonuses: [{value: -10, when: against basilisk hacks, to: [INT], per_level: true}]
  summary: Basilisk hacks get into your brain more easily than into most.

- name: Timidity
  book: EP2
  page: 80
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {wil_check: -5}
  summary: >-
    Your will bends easily: each level takes 5 from WIL Checks.

- name: VR Vertigo
  book: EP2
  page: 80
  positive: false
  ego: true
  points: [2]
  bonuses:
  - {value: -30, when: in VR or XP}
  - {value: -10, when: while using AR}
  summary: VR and XP make you sick, and even AR makes you dizzy. After an hour in VR, a failed SOM
    Check lays you out for 10 minutes.

- name: Age
  book: EP2
  page: 76
  positive: false
  morph: true
  points: [4]
  effects: {physical_actions: -10}
  requires: [{models: [Flat, Splicer]}]
  summary: >-
    An old body that was never renewed: −10 to every physical action.

- name: Dominant Limb
  book: EP2
  page: 77
  positive: false
  morph: true
  points: [1]
  bonuses: [{value: -20, when: with the off hand, to: [Physical action]}]
  summary: This body favors one side, and is awkward with the other.

- name: Exotic Morphology
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [2, 4, 6]
  per_level: {integration: -10}
  requires: [{stock: true}]
  summary: >-
    A body far from the human plan: each level takes 10 from the Integration Test, unless you were
    born to it.

- name: Frailty
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [2, 4]
  per_level: {durability: -5}
  summary: Each level takes 5 Durability, and the Wound Threshold and Death Rating fall with it.

- name: Genetic Defect
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [1, 2]
  bonuses:
  - {value: -10, when: when the illness tells}
  - {value: -20, when: in a bad spell at level 2}
  requires: [{models: [Flat]}]
  summary: An inherited illness that was never fixed. Level 1 gets in the way at times, and level 2
    often or badly.

- name: Hypersensitivity
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [3]
  effects: {rejects_ware: 1}
  requires: [{kinds: [bio]}]
  summary: This body rejects any bioware, cyberware or nanoware that it wasn't grown with.

- name: Infection Risk
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [1, 2]
  bonuses: [{value: -10, when: against exsurgent infection, to: [SOM], per_level: true}]
  requires: [{kinds: [bio]}]
  summary: The biological strains of the exsurgent virus take hold easily in this body.

- name: Inherent Flaws
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [2]
  requires: [{kinds: [synth]}]
  handled_by: gm
  summary: >-
    A shell that breaks down. After any critical failure, roll a d10: on a 1 it takes a wound.

- name: Memory Artifact
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [1]
  handled_by: gm
  summary: Once a session an earlier wearer's memory breaks through, for 1d6 stress unless you pass
    a COG Check.

- name: Non-Human Biochemistry
  book: EP2
  page: 79
  positive: false
  morph: true
  points: [2, 4]
  per_level: {being_treated: -10}
  requires: [{stock: true}]
  summary: >-
    Human medicine fits this body badly: −10 a level to treat it. Level 2 is for what is no mammal.

- name: Planned Obsolescence
  book: EP2
  positive: false
  morph: true
  points: [1]
  handled_by: gm
  summary: Each month without its maker's service costs the morph a pool point, and once those are
    gone a wound that won't heal.

- name: Proprietary Tech
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [2]
  effects: {being_treated: -20, no_fixers: 1}
  requires: [{kinds: [synth]}]
  summary: Nothing in this shell is standard. Repairs are at −20, and fixers can't mend it.

- name: Severe Allergy
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [2, 4]
  bonuses: [{value: -30, when: 'while exposed, and 10 minutes after'}]
  requires: [{kinds: [bio]}]
  summary: Contact with one substance leaves you gasping. Fail a SOM Check and you die in 2d10
    minutes without a paramedic.

- name: Skill Glitch
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [1, 2]
  per_level: {named_skill: -10}
  summary: A fault in this body takes 10 a level from the skill named in the detail, which the GM
    picks.

- name: Unattractiveness
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [1, 2]
  bonuses: [{value: -10, when: where looks matter, to: [Persuade, Provoke]}]
  requires:
  - {level: 1, categories: [uplift, synthmorph, flexbot]}
  - {level: 2, categories: [biomorph, pod]}
  summary: This body puts people off. Level 1 is for uplifts and synthmorphs, and level 2 for
    human-shaped biomorphs.

- name: Weak Immune System
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [1, 2]
  per_level: {resist_drugs: -10}
  requires: [{kinds: [bio]}]
  summary: Sickness, drugs and poisons hit this body harder than most.

- name: Zero-G Nausea
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [2]
  bonuses: [{value: -10, when: in microgravity}]
  requires: [{kinds: [bio]}]
  summary: Weightlessness makes this body ill. On first adjusting, a failed SOM Check lays you out
    for an hour.

- name: Aggressive GRM
  book: CO
  positive: false
  morph: true
  points: [1]
  effects: {rejects_ware: 1}
  bonuses: [{value: -30, when: to unlock the genome, to: ['Medicine: Biotech'], against: true}]
  requires: [{kinds: [bio]}]
  summary: >-
    Its maker locked this genome: it is sterile and rejects new implants until someone cracks it.

- name: Emotive
  book: CO
  positive: false
  morph: true
  points: [1]
  bonuses:
  - {value: 30, when: to cancel the penalty for a synthmorph, to: [Kinesics], against: true}
  requires: [{kinds: [synth]}]
  summary: This shell shows its feelings, so it is as easy to read as flesh.

- name: Fast Metabolism
  book: CO
  positive: false
  morph: true
  points: [1]
  requires: [{kinds: [bio]}]
  handled_by: gm
  summary: You eat for two or three. Every 2 days short of food costs 5 Durability, until you are
    fed again.

- name: Grav Sickness
  book: CO
  positive: false
  morph: true
  points: [2]
  bonuses:
  - {value: -10, when: at the gravity of Mars}
  - {value: -40, when: at the gravity of Earth}
  requires: [{kinds: [bio]}]
  summary: Built for 0.15 g at most, this body feels a wound for each 0.2 g above that.

- name: Impaired Balance
  book: CO
  positive: false
  morph: true
  points: [1, 2]
  bonuses: [{value: -10, when: where balance matters, to: [Athletics, Pilot], per_level: true}]
  requires: [{categories: [uplift, pod]}]
  summary: This brain never quite learned to stand on two legs.

- name: Impaired Hearing
  book: CO
  positive: false
  morph: true
  points: [1]
  bonuses: [{value: -30, when: to hear, to: [Perceive]}]
  summary: You hear only a narrow band, and poorly out of water.

- name: Impaired Proprioception
  book: CO
  positive: false
  morph: true
  points: [2]
  effects: {fray: -10}
  summary: You know where your limbs are only by looking, which takes 10 from Fray and knocks things
    over.

- name: Lack of Manipulators
  book: CO
  positive: false
  morph: true
  points: [2]
  bonuses: [{value: -30, when: with a tool made for hands, to: [Guns, Melee, Hardware, Medicine]}]
  summary: No hands. Tools that weren't made for this body are awkward or useless, unless they take
    wireless orders.

- name: Lack of Smell
  book: CO
  positive: false
  morph: true
  points: [1]
  handled_by: gm
  summary: You smell nothing and taste little. Enhanced pheromones are lost on you.

- name: Neurochemical Imbalance
  book: CO
  positive: false
  morph: true
  points: [3]
  handled_by: gm
  summary: Each pool point spent and each WIL Check sets off one of six strong moods, as Enhanced
    Behavior 2 for 1d6 hours.

- name: Personality Artifact
  book: CO
  positive: false
  morph: true
  points: [2]
  handled_by: gm
  summary: Once a session a past wearer's temper takes you over for 1d6 days, with a stress test
    against 1d6.

- name: Whole Body Apoptosis
  book: CO
  positive: false
  morph: true
  points: [1]
  requires: [{kinds: [bio]}]
  handled_by: gm
  summary: This body is set to die suddenly. The GM may soften one critical failure of yours and end
    it within a day.

- name: Adversarial Hacker
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: For 1 Insight you flip the roll of a system's defender, as your one point on that test.
    Threat cancels it.

- name: AGI Affinity
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: with AGIs, to: [Social]}]
  summary: You know how AGIs think, and get on well with them.

- name: Artful Dodger
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: When you dodge, 1 Vigor flips the GM's attack roll, as your one point on that test.
    Threat cancels it.

- name: Async Familiarity
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: -30, when: to spot an async, to: [Kinesics]}]
  summary: After watching someone for an hour, you may try Kinesics against their Deceive to tell if
    they are an async.

- name: Brain Worm
  book: CO
  positive: true
  ego: true
  points: [2]
  effects: {sleights_noticed: -1}
  requires: [{psi: 1}]
  summary: Your sleights go unnoticed, unless you roll a superior failure and the target passes
    their check.

- name: Controlled Infection
  book: CO
  positive: true
  ego: true
  points: [1]
  requires: [{psi: 1}]
  handled_by: gm
  summary: When the infection wins its test, 1 Moxie lets you pick the influence effect.

- name: Danger Instinct
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {initiative: 2}
  requires: [{backgrounds: [Uplift]}]
  summary: Old animal reflexes add 2 to Initiative. When startled, pass a WIL Check or flee, hide or
    lash out.

- name: Data Control
  book: CO
  positive: true
  ego: true
  points: [1, 2, 3]
  bonuses:
  - {value: -10, when: to look into them online, to: [Research, Rep], per_level: true, against:
    true}
  summary: You leave few traces online, so digging into you is hard.

- name: Digital Ghost
  book: CO
  positive: true
  ego: true
  points: [1]
  handled_by: gm
  summary: For 1 Insight, a defender's attempt to zero in on your intrusion simply fails.

- name: Drone Whisperer
  book: CO
  positive: true
  ego: true
  points: [1]
  handled_by: gm
  summary: Once a session you may lend 1 Flex to a drone that is carrying out your orders alone.

- name: Dual Strains
  book: CO
  positive: true
  ego: true
  points: [1]
  requires: [{psi: 1}]
  handled_by: gm
  summary: Two sub-strains share you. Each failed Infection Test swaps which one's trait, free
    sleight and influence table you have.

- name: Edge Runner
  book: CO
  positive: true
  ego: true
  points: [2]
  bonuses: [{value: 10, when: to cancel an active alert, to: [Infosec]}]
  summary: >-
    An alarm doesn't rattle you: hacking a system on active alert carries no penalty.

- name: Ego Plasticity
  book: CO
  positive: true
  ego: true
  points: [1, 4]
  per_level: {no_psychosurgery_stress: 1}
  summary: Psychosurgery stresses you only on a critical failure. Level 1 covers one procedure, and
    level 2 all.

- name: Exceptional Muse
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: rule
  summary: Your muse has a point of Insight or of Flex, for its own tests alone.

- name: Gold Star
  book: CO
  positive: true
  ego: true
  points: [1, 2]
  bonuses: [{value: 10, when: with that faction, to: [Social, Rep], per_level: true}]
  summary: One faction, named in the detail, thinks the world of you.

- name: Habitat Tranquility
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: in that habitat, to: [Recovery check]}]
  summary: One habitat soothes you. There your mind heals in half the time, and more surely.

- name: Hard Knocks
  book: CO
  positive: true
  ego: true
  points: [6]
  handled_by: gm
  summary: A critical failure on which you spent nothing gives back a pool point, three times at
    most between long recharges.

- name: Home Turf
  book: CO
  positive: true
  ego: true
  points: [1]
  handled_by: gm
  summary: You have one more point of Flex, good only for what concerns a place that you know inside
    out.

- name: Improved Beta
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {lifts_beta_limit: 1}
  summary: >-
    Your betas are spared one limit, named in the detail: skills, aptitude checks, Flex or Psi.

- name: Inspiring Moves
  book: CO
  positive: true
  ego: true
  points: [6]
  handled_by: gm
  summary: Your critical success gives a pool point back to an ally who saw it, three times at most
    between long recharges.

- name: Intrusion Speed
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: A subtle intrusion takes you half the usual time.

- name: Manipulative Streak
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: When you lie to, sway or goad an NPC, 1 Moxie flips their roll, as your one point on that
    test. Threat cancels it.

- name: Melee Mastery
  book: CO
  positive: true
  ego: true
  points: [2]
  requires: [{skills: {Melee: 60}}]
  handled_by: gm
  summary: In melee, 1 Vigor flips the roll of the NPC that you face, as your one point on that
    test. Threat cancels it.

- name: Meme Fame
  book: CO
  positive: true
  ego: true
  points: [2]
  bonuses: [{value: 10, when: on first meeting a fan, to: [Social, Rep]}]
  summary: You once went viral, and strangers who place you are glad to meet you.

- name: Mental Fortitude
  book: CO
  positive: true
  ego: true
  points: [2]
  effects: {no_acute_stress: 1}
  summary: A trauma may disorient you, but never brings an acute stress response.

- name: Merging Mastery
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {no_merge_memory_loss: 1}
  summary: Forks slot back into you cleanly. Only a critical failure costs memories, and then few.

- name: Mind Flayer
  book: CO
  positive: true
  ego: true
  points: [2]
  bonuses: [{value: 30, when: to cancel the penalty for mindware, to: [Infosec]}]
  requires: [{skills: {Infosec: 60}}]
  summary: Cyberbrains and infomorphs are no harder for you to hack than any other system.

- name: Minion/Partner
  aliases: [Minion, Partner]
  book: CO
  positive: true
  ego: true
  points: [6]
  handled_by: gm
  summary: An NPC works at your side. You may play them and the GM may take over, and they leave if
    neglected.

- name: Morph Attunement
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {attuned_skill: 10}
  summary: In one model of morph you add 10 to one skill of movement, which may be Pilot, Fray,
    Infiltrate, Athletics or Free Fall. Name both in the detail, as in (Fury, Fray).

- name: Morph Mastery
  book: CO
  positive: true
  ego: true
  points: [4]
  effects: {no_integration_test: 1}
  summary: A whole category of morphs, named in the detail, needs no Integration Test of you.

- name: Networking Talent
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: Once a session, 1 Moxie lets you roll Deceive, Persuade or Provoke in place of a rep
    score.

- name: Online Obsession
  book: CO
  positive: true
  ego: true
  points: [2]
  handled_by: gm
  summary: You have one more point of Flex, good only for research, rep and lore on the mesh.

- name: Pack Security
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: with your people near, to: [Stress test, Recovery check]}]
  summary: Having your own people close by steadies you under stress, and helps you get over it.

- name: Predatory Instinct
  book: CO
  positive: true
  ego: true
  points: [2]
  bonuses:
  - {value: 10, when: when stalking, to: [Infiltrate]}
  - {value: 10, when: on a first attack by surprise, to: [Guns, Melee]}
  summary: A hunter's blood helps you to stalk prey, and to land the first blow on the unwary.

- name: Resilient Mind
  book: CO
  positive: true
  ego: true
  points: [4]
  effects: {mental_healing_halved: 1, goal_healing_d6: 1}
  summary: Stress, traumas and disorders heal in half the time, and meeting a goal heals 2d6 stress.

- name: Scrounging Talent
  book: CO
  positive: true
  ego: true
  points: [2]
  effects: {availability: 10, scrounged_points: 1}
  summary: Any morph that you seek has 10 more Availability, and each mission starts with 1 more MP
    or GP, as you choose.

- name: Sharpshooter
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: on a called shot or indirect fire, to: [Guns]}]
  requires: [{skills: {Guns: 60}}]
  summary: Called shots cost you nothing, and indirect fire only 10.

- name: Spacecraft
  book: CO
  positive: true
  ego: true
  points: [6]
  handled_by: gm
  summary: With the GM's leave you have the use of a ship, along with its owners, its crew and its
    upkeep.

- name: Stress Immunity
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {immune_to_source: 1}
  summary: One narrow source of stress, named in the detail, leaves you untouched.

- name: Synth Kinesics
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 30, when: to cancel the penalty for a synthmorph, to: [Kinesics]}]
  summary: You read shells, bots and infomorphs as well as you read faces.

- name: Temptation Immunity
  book: CO
  positive: true
  ego: true
  points: [2]
  effects: {no_mental_addiction: 1}
  summary: Your mind never forms an addiction, though your body still can.

- name: Untarnished Rep
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {rep_loss_halved: 1}
  bonuses: [{value: -30, when: to attack that rep, to: [Social, Rep], against: true}]
  summary: Your name in one network is hard to smear, and you lose half as much there, unless you
    burn it. Name the network in brackets.

- name: Uplift Affinity
  book: CO
  positive: true
  ego: true
  points: [1]
  bonuses: [{value: 10, when: with uplifts, to: [Social]}]
  summary: You know the ways of uplifts, and get on well with them.

- name: Vicious Mind
  book: CO
  positive: true
  ego: true
  points: [2]
  effects: {psi_attack_d6: 1}
  requires: [{psi: 1}]
  summary: Your sleights that deal damage or stress deal 1d6 more.

- name: Addictive Personality
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]
  per_level: {craving: -10}
  summary: Habits catch you easily, and cravings are hard to refuse.

- name: Anomalous Mind
  book: CO
  positive: false
  ego: true
  points: [6]
  bonuses:
  - {value: -30, when: to oversee work on their ego, to: ['Medicine: Psychosurgery'], against: true}
  summary: Copying, moving or editing your ego takes an extra hour and a psychosurgeon's test. On a
    failure the result is a beta, with 1d6 stress.

- name: Beta
  book: CO
  positive: false
  ego: true
  points: [2]
  caps: {Active: 70, Flex: 1}
  summary: You are the surviving beta of someone who is gone, with gaps in your memory and no
    standing in law. Active skills stop at 70 and ego Flex at 1.

- name: Botched Merge
  book: CO
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: A bad merge left you unsure of your past. Relying on an old memory takes an INT Check.

- name: Brittle Psyche
  book: CO
  positive: false
  ego: true
  points: [2]
  effects: {psi_backlash_is_stress: 1}
  requires: [{psi: 1}]
  summary: Pushing a sleight, and the first result on your influence table, cost you stress in place
    of damage.

- name: Curbed Intelligence
  book: CO
  positive: false
  ego: true
  points: [1]
  caps: {COG: 10}
  requires: [{backgrounds: [Infolife, Uplift]}]
  summary: >-
    Your makers limited you: COG stops at 10, and bookish skills take twice as long to learn.

- name: Data Footprint
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]
  bonuses:
  - {value: 10, when: to look into them online, to: [Research, Rep], per_level: true, against: true}
  summary: Your life is all over the mesh for anyone who looks.

- name: Debt
  book: CO
  positive: false
  ego: true
  points: [4]
  handled_by: gm
  summary: You owe more than you can pay, and it takes about a moderate favor a week to keep the
    creditor quiet.

- name: Deferred Indenture
  book: CO
  positive: false
  ego: true
  points: [1]
  handled_by: gm
  summary: Someone holds a contract for some weeks of your labor, and can call it in.

- name: Dependent
  book: CO
  positive: false
  ego: true
  points: [1]
  handled_by: gm
  summary: A child, a relative or a pet needs your care, and can be used against you.

- name: Divergent Personality
  book: CO
  positive: false
  ego: true
  points: [1]
  effects: {merge_rows_worse: 1}
  summary: Your forks drift fast, so each merge uses the next worse row.

- name: Domineering Impulses
  book: CO
  positive: false
  ego: true
  points: [2]
  requires: [{backgrounds: [Uplift]}]
  handled_by: gm
  summary: It takes a WIL Check to coax where you could bully, or to let a threat go unanswered.
    Your rep starts low.

- name: Emotion Susceptibility
  book: CO
  positive: false
  ego: true
  points: [4]
  bonuses:
  - {value: -20, when: 'in a biomorph, against strong feeling', to: [WIL, Stress test, Resisting
    psi]}
  requires: [{backgrounds: [Infolife]}]
  summary: The hormones of a biomorph overwhelm you, unless ware keeps them in hand.

- name: Emotive Blindness
  book: CO
  positive: false
  ego: true
  points: [2]
  caps: {Kinesics: 40}
  no_pools: [Kinesics]
  summary: Body language is a closed book. Kinesics stops at 40, and takes no pool points.

- name: Errant Fork
  book: CO
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: An alpha of yours is loose, knows your secrets and is the GM's to play.

- name: Identifiable Quirk
  book: CO
  positive: false
  ego: true
  points: [1]
  bonuses: [{value: -30, when: to pass as someone else, to: [Deceive]}]
  summary: A tic or a laugh gives you away in any body.

- name: Impaired Linguistics
  book: CO
  positive: false
  ego: true
  points: [2]
  effects: {language_cost: 1}
  requires: [{backgrounds: [Uplift]}]
  summary: New languages cost double. With each stress test, fail a COG Check and words desert you
    for 1d10 minutes, or hours after a trauma.

- name: Implicit Bias
  book: CO
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: Some of what you know is false. Once a session the GM may slant the result of a Know or
    Research test.

- name: Mesh Naiveté
  book: CO
  positive: false
  ego: true
  points: [4]
  caps: {Infosec: 40, Interface: 40, Program: 40, Research: 40}
  no_pools: [Infosec, Interface, Program, Research]
  summary: Computers baffle you. Infosec, Interface, Program and Research stop at 40, and take no
    pool points.

- name: Messy Mind
  book: CO
  positive: false
  ego: true
  points: [2]
  effects: {messy_psychosurgery: 1}
  summary: Your mind is awkward to operate on, so psychosurgery that stresses you does so more.

- name: Micrograv Disorientation
  book: CO
  positive: false
  ego: true
  points: [2]
  bonuses: [{value: -30, when: to navigate in microgravity, to: [INT, Survival]}]
  summary: With no down, you get lost, and the effort ties up a point of Insight, or else of Flex.

- name: Morph Aversion
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]
  per_level: {resleeving_into: -10}
  summary: You dislike one category of morph, named in the detail. Each level takes 10 from both
    tests to sleeve one.

- name: Need for Solitude
  book: CO
  positive: false
  ego: true
  points: [4]
  bonuses:
  - {value: -10, when: after too much company, to: [Deceive, Persuade, Provoke]}
  - {value: -20, when: after more, to: [Deceive, Persuade, Provoke]}
  - {value: -30, when: at worst, to: [Deceive, Persuade, Provoke]}
  summary: Past 2 hours of company you grow curt, by steps of 10 down to −30. After 6, it takes a
    WIL Check not to snap.

- name: On the Run
  book: CO
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: One habitat or faction wants you, watches for your IDs and sometimes sends hunters.

- name: Poor Socialization
  book: CO
  positive: false
  ego: true
  points: [2]
  bonuses: [{value: -10, when: with someone new, to: [Deceive, Persuade, Provoke]}]
  summary: You make a bad first impression, which takes an hour or more to wear off.

- name: Slow Reaction Time
  book: CO
  positive: false
  ego: true
  points: [2, 4]
  per_level: {initiative: -1}
  summary: >-
    You are late off the mark: each level takes 1 from Initiative.

- name: Social Ineptitude
  book: CO
  positive: false
  ego: true
  points: [4]
  handled_by: gm
  summary: Once a session the GM may turn one of your social moments into a critical failure, which
    Moxie can't mend.

- name: Stolen Identity
  book: CO
  positive: false
  ego: true
  points: [2]
  handled_by: gm
  summary: Someone once lived under your name, and their troubles keep finding you.

- name: Stress Vulnerability
  book: CO
  positive: false
  ego: true
  points: [1]
  effects: {vulnerable_to_source: 1}
  summary: One source of stress, named in the detail, hits you twice as hard.

- name: Submissiveness
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]
  bonuses: [{value: -10, when: against a superior's urging, to: [WIL, SAV], per_level: true}]
  summary: You give way to those who seem stronger or grander than you.

- name: Subverted Mind
  book: CO
  positive: false
  ego: true
  points: [6]
  handled_by: gm
  summary: A trigger wakes knowledge or a self that was planted in you, and of which you can't
    become aware.

- name: Thorough Infection
  book: CO
  positive: false
  ego: true
  points: [4]
  effects: {infection_clings: 1}
  requires: [{psi: 2}]
  summary: >-
    Rest barely loosens the virus: a short recharge lowers your rating by 5, and a long one by 20.

- name: Uncooperative Tendencies
  book: CO
  positive: false
  ego: true
  points: [2]
  effects: {no_teamwork: 1}
  summary: Helpers add nothing to your tests, and your own help takes 10 from theirs.

- name: Unreliability
  book: CO
  positive: false
  ego: true
  points: [4]
  handled_by: gm
  summary: Once a session, when it matters, the GM may forbid you pool points on one test.

- name: Unusual Aura
  book: CO
  positive: false
  ego: true
  points: [4]
  effects: {sleights_noticed: 1}
  requires: [{psi: 1}]
  summary: Your sleights show, so targets always know that you did something to them.
