# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Charisma
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  effects: {moxie: 1}

- name: Control Behavior
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant

- name: Eco-Empathy
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant

- name: Enhanced Creativity
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  bonus: {value: 10, when: where fresh ideas help, to: [Know, Technical]}

- name: Enhanced Memory
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant

- name: Grok
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant

- name: Heightened Awareness
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {perceive: 10}

- name: High Pain Threshold
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {wounds_ignored: 1}

- name: Inner Spark
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {short_recharge_points: 1}

- name: Pattern Recognition
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  bonus: {value: 10, when: where a pattern is to be found, to: [Infosec, Perceive, Research]}

- name: Predictive Boost
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {initiative: 2}

- name: Psi Armor
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {mental_armor_wil_thirds: 1}

- name: Qualia
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {insight: 1}

- name: Savant Calculation
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant

- name: Scramble
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {being_sensed: -30}

- name: Self Control
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {wil_check: 10}

- name: Social Cunning
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {persuade: 10, provoke: 10}

- name: Somatic Control
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {vigor: 1}

- name: Superior Kinesics
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {deceive: 10, kinesics: 10}

- name: Xeno-Empathy
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant

- name: Alter Effect
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: instant
  on_self: true
  infection_mod: 2

- name: Animal Control
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6

- name: Aphasia
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6

- name: Basilisk Stare
  book: EP2
  page: 282
  level: gamma
  action: task
  duration: sustained
  infection_mod: 6

- name: Block Pain
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 4
  use: {effects: {wounds_ignored: 1}, per_superior: {wounds_ignored: 1}}

- name: Block Sense
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4

- name: Block Skill
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6
  use: {special: block_skill}

- name: Browse Thoughts
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 4

- name: Burst of Adrenaline
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 6
  use: {effects: {vigor: 1}}

- name: Burst of Clarity
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 6
  use: {effects: {insight: 1}}

- name: Burst of Confidence
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 6
  use: {effects: {moxie: 1}}

- name: Cloud Memory
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6

- name: Deep Scan
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6

- name: Deja Vu
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 8

- name: Downtime
  book: EP2
  page: 284
  level: gamma
  action: task
  duration: sustained
  on_self: true
  infection_mod: 2
  use: {heals_stress: 1d6, hours: 4}

- name: Ego Sense
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: action_turns
  on_self: true
  infection_mod: 2
  use: {hindered_by: being_sensed}

- name: Empathic Scan
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4
  bonus: {value: 10, when: on the target, to: [Social]}

- name: Illusion
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 8

- name: Implant Memory
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6

- name: Implant Skill
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: hours
  infection_mod: 6
  use: {special: implant_skill}

- name: Induce Error
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6

- name: Infectious Mind
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 4

- name: Influence
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4
  use: {special: behavior}

- name: Invigorate
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  on_self: true
  infection_mod: 4
  use: {special: recharge}

- name: Mimic
  book: EP2
  page: 285
  level: gamma
  action: quick
  duration: instant
  infection_mod: 4
  bonus: {value: 10, when: to pass as the target, to: [Deceive]}

- name: Mindlink
  book: EP2
  page: 285
  level: gamma
  action: quick
  duration: sustained
  infection_mod: 2

- name: Neural Hardening
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 4
  bonus: {value: 10, when: against basilisk hacks, for_target: true}

- name: Nightmare
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {stress: 2d10}

- name: Pain
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6

- name: Psi Shield
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  on_self: true
  infection_mod: 2
  use: {mental_armor: 1d6}

- name: Psychic Stab
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {damage: 2d10}

- name: Sense Infection
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  on_self: true
  infection_mod: 2

- name: Short Circuit
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {special: stun}

- name: Spam
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 6
  use: {effects: {all_tests: -10}, per_superior: {all_tests: -10}}

- name: Static
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  on_self: true
  infection_mod: 4
  use: {effects: {ranged_psi: -30}}

- name: Subliminal
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: hours
  infection_mod: 10

- name: Tranquility
  book: EP2
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 4

- name: Anti-Electronics Field
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Basilisk Aura
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Casimir Force Repulsion
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Cryokinesis
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Decerebration
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained

- name: Diffusion
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Kinetic Friction
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Negative Refraction
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Puppeteer
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained

- name: Pyrokinesis
  book: EP2
  level: epsilon
  action: complex
  duration: sustained
  on_self: true

- name: Strip Memory
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: days

- name: Conjoin
  book: MS
  level: chi
  action: automatic
  duration: constant
  effects: {conjoining: 10}

- name: Possess
  book: MS
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6
  strain: Swarm
  needs: Swarm Mind
  use: {special: possess}

- name: Remote Targeting
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  needs: Swarm Mind

- name: Swarm Aid
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  effects: {flex_per_swarm_link: 1}
  needs: Swarm Mind

- name: Swarm Mind
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm

- name: Swarm Power
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  needs: Swarm Mind

- name: Synchroneity
  aliases: [Synchronicity]
  book: MS
  level: chi
  action: automatic
  duration: constant
  effects: {coordination: 10}
