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
  infection_mod: 4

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
  infection_mod: 6

- name: Burst of Clarity
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6

- name: Burst of Confidence
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6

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
  infection_mod: 2

- name: Ego Sense
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 2

- name: Empathic Scan
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4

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

- name: Invigorate
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 4

- name: Mimic
  book: EP2
  page: 285
  level: gamma
  action: quick
  duration: instant
  infection_mod: 4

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
  infection_mod: 4

- name: Nightmare
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6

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
  infection_mod: 2

- name: Psychic Stab
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6

- name: Sense Infection
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 2

- name: Short Circuit
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6

- name: Spam
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 6

- name: Static
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 4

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
  infection_mod: 4

- name: Anti-Electronics Field
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained

- name: Basilisk Aura
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained

- name: Casimir Force Repulsion
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained

- name: Cryokinesis
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained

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

- name: Kinetic Friction
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained

- name: Negative Refraction
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained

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

- name: Possess
  book: MS
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6
  strain: Swarm

- name: Remote Targeting
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm

- name: Swarm Aid
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  effects: {flex_per_swarm_link: 1}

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

- name: Synchroneity
  aliases: [Synchronicity]
  book: MS
  level: chi
  action: automatic
  duration: constant
