# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Armor Clothing
  book: EP2
  page: 215
  category: gear
  energy: 1
  kinetic: 3
  stacks: true
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Armor Coat
  book: EP2
  page: 215
  category: gear
  energy: 3
  kinetic: 6
  complexity: minor
  gp: 1

- name: Armor Vest (Heavy)
  aliases: [Heavy Armor Vest]
  book: EP2
  page: 215
  category: gear
  energy: 6
  kinetic: 12
  complexity: moderate
  gp: 2

- name: Armor Vest (Light)
  aliases: [Light Armor Vest]
  book: EP2
  page: 215
  category: gear
  energy: 4
  kinetic: 10
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Atlas Loader
  book: EP2
  page: 350
  category: gear
  energy: 10
  kinetic: 12
  stacks: true
  complexity: rare

- name: Ballistic Shield
  book: EP2
  page: 215
  category: gear
  energy: 6
  kinetic: 12
  stacks: true
  traits: [two_handed]
  complexity: moderate
  gp: 2

- name: Battlesuit
  book: EP2
  page: 215
  category: gear
  energy: 25
  kinetic: 25
  complexity: rare
  restricted: true

- name: Bioweave
  aliases: [Bioweave Armor]
  book: EP2
  page: 214
  category: ware
  energy: 2
  kinetic: 3
  stacks: true
  traits: [concealable]
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Body Armor
  book: EP2
  page: 215
  category: gear
  energy: 8
  kinetic: 14
  complexity: moderate
  gp: 2

- name: Combat Armor
  book: EP2
  page: 215
  category: gear
  energy: 12
  kinetic: 16
  complexity: major
  gp: 3
  restricted: true

- name: Crash Suit (Active)
  book: EP2
  category: gear
  energy: 3
  kinetic: 8
  complexity: minor
  gp: 1

- name: Crash Suit (Inactive)
  book: EP2
  category: gear
  energy: 3
  kinetic: 2
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Dermal Armor
  book: EP2
  page: 214
  category: ware
  energy: 4
  kinetic: 5
  stacks: true
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Envirosuit
  book: EP2
  page: 351
  category: gear
  energy: 25
  kinetic: 16
  complexity: major
  gp: 3

- name: Exowalker Frame
  book: EP2
  page: 350
  category: gear
  kinetic: 2
  stacks: true
  complexity: major
  gp: 3

- name: Hardsuit
  book: EP2
  category: gear
  energy: 20
  kinetic: 18
  complexity: rare

- name: Heavy Combat Armor
  book: EP2
  page: 214
  category: ware
  energy: 16
  kinetic: 14
  stacks: true
  complexity: major
  gp: 3
  ware_types: [hardware]

- name: Helmet
  book: EP2
  page: 215
  category: gear
  energy: 2
  kinetic: 2
  stacks: true
  complexity: minor
  gp: 1

- name: High-Dive Suit
  book: EP2
  page: 351
  category: gear
  energy: 25
  kinetic: 8
  complexity: major
  gp: 3

- name: Industrial Armor
  book: EP2
  page: 214
  category: ware
  energy: 6
  kinetic: 4
  stacks: true
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Light Combat Armor
  book: EP2
  page: 214
  category: ware
  energy: 10
  kinetic: 8
  stacks: true
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Riot Shield
  book: EP2
  page: 215
  category: gear
  energy: 3
  kinetic: 4
  stacks: true
  traits: [shock, touch_only]
  complexity: minor
  gp: 1

- name: Scale/Carapace Armor
  aliases: [Carapace Armor, Scale Armor]
  book: EP2
  page: 214
  category: ware
  energy: 6
  kinetic: 7
  stacks: true
  complexity: moderate
  gp: 2
  ware_types: [bioware]

- name: Second Skin
  book: EP2
  page: 215
  category: gear
  energy: 2
  kinetic: 3
  stacks: true
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Transporter Exoskeleton
  book: EP2
  page: 350
  category: gear
  kinetic: 4
  stacks: true
  complexity: moderate
  gp: 2

- name: Trike Exoskeleton
  book: EP2
  page: 350
  category: gear
  kinetic: 4
  stacks: true
  complexity: moderate
  gp: 2

- name: Vacsuit (Light)
  aliases: [Light Vacsuit]
  book: EP2
  page: 341
  category: gear
  energy: 5
  kinetic: 2
  complexity: moderate
  gp: 2

- name: Vacsuit (Standard)
  aliases: [Standard Vacsuit]
  book: EP2
  page: 341
  category: gear
  energy: 8
  kinetic: 6
  complexity: major
  gp: 3

- name: Ablative
  book: EP2
  category: mod
  energy: 4
  stacks: true
  complexity: minor
  gp: 1

- name: Chameleon
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1

- name: Fireproof
  book: EP2
  category: mod
  energy: 2
  stacks: true
  complexity: minor
  gp: 1

- name: Immunogenic
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1

- name: Impact
  book: EP2
  category: mod
  kinetic: 3
  stacks: true
  complexity: minor
  gp: 1

- name: Lotus
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1

- name: Medical/Repair
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1

- name: Offensive
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1

- name: Reactive
  book: EP2
  category: mod
  energy: 3
  kinetic: 3
  stacks: true
  complexity: minor
  gp: 1

- name: Refractive Glazing
  book: EP2
  category: mod
  energy: 3
  stacks: true
  complexity: minor
  gp: 1

- name: Self-Healing
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1

- name: Shock Proof
  book: EP2
  category: mod
  stacks: true
  complexity: minor
  gp: 1
