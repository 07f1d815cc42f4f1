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

- name: Adaptability
  book: EP2
  page: 72
  positive: true
  ego: true
  points: [2, 4]
  per_level: {resleeving: 10}

- name: Allies
  aliases: [Ally]
  book: EP2
  page: 72
  positive: true
  ego: true
  points: [4]

- name: Animal Empathy
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]

- name: Common Sense
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [2]

- name: Composure
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [2]
  effects: {lucidity: 5}

- name: Contact
  aliases: [Contacts]
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]

- name: Danger Sense
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]

- name: Direction Sense
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]

- name: Dominant Strain
  book: EP2
  page: 76
  positive: true
  ego: true
  points: [2]

- name: Drone Affinity
  book: EP2
  page: 73
  positive: true
  ego: true
  points: [1]

- name: Empathy
  book: EP2
  page: 74
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {sav_check: 5}

- name: Expert Training
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [2]

- name: Fitness
  book: EP2
  page: 74
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {som_check: 5}

- name: Good Instincts
  aliases: [Good Instinct]
  book: EP2
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {int_check: 5}

- name: Hardening
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [1]
  effects: {stress_immunity: 1, wil_check: -10, persuade: -10}

- name: Hyper Linguistics
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [1, 2, 3]

- name: Morph Familiarity
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [1]
  effects: {no_integration_test: 1}

- name: Pain Tolerance
  book: EP2
  page: 74
  positive: true
  ego: true
  morph: true
  points: [2, 4]
  per_level: {pain_tolerance: 1, wounds_ignored: 1}

- name: Patron
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [6]

- name: Psi
  book: EP2
  page: 74
  positive: true
  ego: true
  points: [2, 4]

- name: Psi Camouflage
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2]

- name: Psi Defense
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2]
  per_level: {resist_psi: 10}

- name: Quickness
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {ref_check: 5}

- name: Resolve
  book: EP2
  page: 75
  positive: true
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {wil_check: 5}

- name: Resources
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [2, 4, 6, 8]

- name: Situational Awareness
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [1]

- name: Spatial Visualization
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [2]

- name: Stalwart
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [1, 2, 3]
  per_level: {fear: 10}

- name: Superior Numeracy
  book: EP2
  page: 76
  positive: true
  ego: true
  points: [2, 4]

- name: Zoosemiotics
  book: EP2
  page: 75
  positive: true
  ego: true
  points: [1]

- name: Digital Speed
  book: EP2
  page: 73
  positive: true
  morph: true
  points: [1]

- name: Improved Immune System
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1, 2]

- name: Innocuous Looks
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1]

- name: Lethal
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1]
  effects: {melee_damage_d6: 1}

- name: Limberness
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1, 2]

- name: Natural Immunity
  book: EP2
  page: 74
  positive: true
  morph: true
  points: [1]

- name: Rapid Healing
  book: EP2
  page: 75
  positive: true
  morph: true
  points: [1]
  effects: {natural_healing_halved: 1}

- name: Skill Artifact
  book: EP2
  page: 75
  positive: true
  morph: true
  points: [1, 2]

- name: Striking Looks
  book: EP2
  page: 76
  positive: true
  morph: true
  points: [1, 2]
  bonuses: [{value: 10, when: where looks matter, to: [Persuade, Provoke]}]

- name: Toughness
  book: EP2
  page: 76
  positive: true
  morph: true
  points: [2, 4]
  per_level: {durability: 5}

- name: Addiction
  book: EP2
  page: 76
  positive: false
  ego: true
  morph: true
  points: [1, 2, 4]

- name: Bad Luck
  book: EP2
  page: 76
  positive: false
  ego: true
  points: [6]
  effects: {no_flip: 1}

- name: Black Mark
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [1, 2, 3]

- name: Blocklisted Rep
  aliases: [Blacklisted Rep, Blacklisted, Blocklisted]
  book: EP2
  positive: false
  ego: true
  points: [1, 4]

- name: Combat Paralysis
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [4]

- name: Edited Memories
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [1]

- name: Enemy
  aliases: [Enemies]
  book: EP2
  page: 77
  positive: false
  ego: true
  points: [2]

- name: Enhanced Behavior
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [1, 2, 4]
  per_level: {thwarted: -10}

- name: Feebleness
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {som_check: -5}

- name: Identity Crisis
  book: EP2
  page: 78
  positive: false
  ego: true
  points: [1]

- name: Indifference
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {sav_check: -5}

- name: Instability
  book: EP2
  page: 78
  positive: false
  ego: true
  points: [2, 4]
  per_level: {lucidity: -5}

- name: Low Pain Tolerance
  book: EP2
  page: 78
  positive: false
  ego: true
  morph: true
  points: [4]
  effects: {wound_penalty: -10}

- name: Mental Disorder
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]

- name: Morphing Disorder
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2, 4, 6]
  per_level: {resleeving: -10}

- name: Neural Damage
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]

- name: No Backup Insurance
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]

- name: Obliviousness
  book: EP2
  page: 79
  positive: false
  ego: true
  points: [2]

- name: Obtuseness
  book: EP2
  page: 79
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {cog_check: -5}

- name: Poor Coordination
  book: EP2
  page: 79
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {ref_check: -5}

- name: Poor Instincts
  aliases: [Poor Instinct]
  book: EP2
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {int_check: -5}

- name: Psi Vulnerability
  book: EP2
  page: 75
  positive: false
  ego: true
  morph: true
  points: [1, 2]
  per_level: {resist_psi: -10}

- name: Real World Naiveté
  book: EP2
  page: 80
  positive: false
  ego: true
  points: [2]

- name: Restricted Behavior
  book: EP2
  page: 80
  positive: false
  ego: true
  morph: true
  points: [1, 2, 4]
  per_level: {thwarted: -10}

- name: Sensitive
  book: EP2
  page: 80
  positive: false
  ego: true
  points: [1, 2]

- name: Timidity
  book: EP2
  page: 80
  positive: false
  ego: true
  morph: true
  points: [1, 2, 3]
  per_level: {wil_check: -5}

- name: VR Vertigo
  book: EP2
  page: 80
  positive: false
  ego: true
  points: [2]

- name: Age
  book: EP2
  page: 76
  positive: false
  morph: true
  points: [4]

- name: Dominant Limb
  book: EP2
  page: 77
  positive: false
  morph: true
  points: [1]

- name: Exotic Morphology
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [2, 4, 6]
  per_level: {integration: -10}

- name: Frailty
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [2, 4]
  per_level: {durability: -5}

- name: Genetic Defect
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [1, 2]

- name: Hypersensitivity
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [3]

- name: Infection Risk
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [1, 2]

- name: Inherent Flaws
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [2]

- name: Memory Artifact
  book: EP2
  page: 78
  positive: false
  morph: true
  points: [1]

- name: Non-Human Biochemistry
  book: EP2
  page: 79
  positive: false
  morph: true
  points: [2, 4]

- name: Planned Obsolescence
  book: EP2
  positive: false
  morph: true
  points: [1]

- name: Proprietary Tech
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [2]

- name: Severe Allergy
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [2, 4]

- name: Skill Glitch
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [1, 2]

- name: Unattractiveness
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [1, 2]

- name: Weak Immune System
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [1, 2]

- name: Zero-G Nausea
  book: EP2
  page: 80
  positive: false
  morph: true
  points: [2]

- name: Aggressive GRM
  book: CO
  positive: false
  morph: true
  points: [1]

- name: Emotive
  book: CO
  positive: false
  morph: true
  points: [1]

- name: Fast Metabolism
  book: CO
  positive: false
  morph: true
  points: [1]

- name: Grav Sickness
  book: CO
  positive: false
  morph: true
  points: [2]

- name: Impaired Balance
  book: CO
  positive: false
  morph: true
  points: [1, 2]

- name: Impaired Hearing
  book: CO
  positive: false
  morph: true
  points: [1]

- name: Impaired Proprioception
  book: CO
  positive: false
  morph: true
  points: [2]

- name: Lack of Manipulators
  book: CO
  positive: false
  morph: true
  points: [2]

- name: Lack of Smell
  book: CO
  positive: false
  morph: true
  points: [1]

- name: Neurochemical Imbalance
  book: CO
  positive: false
  morph: true
  points: [3]

- name: Personality Artifact
  book: CO
  positive: false
  morph: true
  points: [2]

- name: Whole Body Apoptosis
  book: CO
  positive: false
  morph: true
  points: [1]

- name: Adversarial Hacker
  book: CO
  positive: true
  ego: true
  points: [2]

- name: AGI Affinity
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Artful Dodger
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Async Familiarity
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Brain Worm
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Controlled Infection
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Danger Instinct
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {initiative: 2}

- name: Data Control
  book: CO
  positive: true
  ego: true
  points: [1, 2, 3]

- name: Digital Ghost
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Drone Whisperer
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Dual Strains
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Edge Runner
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Ego Plasticity
  book: CO
  positive: true
  ego: true
  points: [1, 4]
  per_level: {no_psychosurgery_stress: 1}

- name: Exceptional Muse
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Gold Star
  book: CO
  positive: true
  ego: true
  points: [1, 2]

- name: Habitat Tranquility
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Hard Knocks
  book: CO
  positive: true
  ego: true
  points: [6]

- name: Home Turf
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Improved Beta
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {lifts_beta_limit: 1}

- name: Inspiring Moves
  book: CO
  positive: true
  ego: true
  points: [6]

- name: Intrusion Speed
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Manipulative Streak
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Melee Mastery
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Meme Fame
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Mental Fortitude
  book: CO
  positive: true
  ego: true
  points: [2]
  effects: {no_acute_stress: 1}

- name: Merging Mastery
  book: CO
  positive: true
  ego: true
  points: [1]
  effects: {no_merge_memory_loss: 1}

- name: Mind Flayer
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Minion/Partner
  aliases: [Minion, Partner]
  book: CO
  positive: true
  ego: true
  points: [6]

- name: Morph Attunement
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Morph Mastery
  book: CO
  positive: true
  ego: true
  points: [4]
  effects: {no_integration_test: 1}

- name: Networking Talent
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Online Obsession
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Pack Security
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Predatory Instinct
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Resilient Mind
  book: CO
  positive: true
  ego: true
  points: [4]

- name: Scrounging Talent
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Sharpshooter
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Spacecraft
  book: CO
  positive: true
  ego: true
  points: [6]

- name: Stress Immunity
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Synth Kinesics
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Temptation Immunity
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Untarnished Rep
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Uplift Affinity
  book: CO
  positive: true
  ego: true
  points: [1]

- name: Vicious Mind
  book: CO
  positive: true
  ego: true
  points: [2]

- name: Addictive Personality
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]

- name: Anomalous Mind
  book: CO
  positive: false
  ego: true
  points: [6]

- name: Beta
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Botched Merge
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Brittle Psyche
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Curbed Intelligence
  book: CO
  positive: false
  ego: true
  points: [1]

- name: Data Footprint
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]

- name: Debt
  book: CO
  positive: false
  ego: true
  points: [4]

- name: Deferred Indenture
  book: CO
  positive: false
  ego: true
  points: [1]

- name: Dependent
  book: CO
  positive: false
  ego: true
  points: [1]

- name: Divergent Personality
  book: CO
  positive: false
  ego: true
  points: [1]
  effects: {merge_rows_worse: 1}

- name: Domineering Impulses
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Emotion Susceptibility
  book: CO
  positive: false
  ego: true
  points: [4]

- name: Emotive Blindness
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Errant Fork
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Identifiable Quirk
  book: CO
  positive: false
  ego: true
  points: [1]

- name: Impaired Linguistics
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Implicit Bias
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Mesh Naiveté
  book: CO
  positive: false
  ego: true
  points: [4]

- name: Messy Mind
  book: CO
  positive: false
  ego: true
  points: [2]
  effects: {messy_psychosurgery: 1}

- name: Micrograv Disorientation
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Morph Aversion
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]
  per_level: {resleeving_into: -10}

- name: Need for Solitude
  book: CO
  positive: false
  ego: true
  points: [4]

- name: On the Run
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Poor Socialization
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Slow Reaction Time
  book: CO
  positive: false
  ego: true
  points: [2, 4]
  per_level: {initiative: -1}

- name: Social Ineptitude
  book: CO
  positive: false
  ego: true
  points: [4]

- name: Stolen Identity
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Stress Vulnerability
  book: CO
  positive: false
  ego: true
  points: [1]

- name: Submissiveness
  book: CO
  positive: false
  ego: true
  points: [1, 2, 3]

- name: Subverted Mind
  book: CO
  positive: false
  ego: true
  points: [6]

- name: Thorough Infection
  book: CO
  positive: false
  ego: true
  points: [4]

- name: Uncooperative Tendencies
  book: CO
  positive: false
  ego: true
  points: [2]

- name: Unreliability
  book: CO
  positive: false
  ego: true
  points: [4]

- name: Unusual Aura
  book: CO
  positive: false
  ego: true
  points: [4]
