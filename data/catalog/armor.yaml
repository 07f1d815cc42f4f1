# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Armor Clothing
  book: EP2
  page: 215
  category: gear
  summary: Looks like any other clothes, and adds to other armor.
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
  summary: A coat that quietly stops a little more.
  energy: 3
  kinetic: 6
  complexity: minor
  gp: 1

- name: Armor Vest (Heavy)
  aliases: [Heavy Armor Vest]
  book: EP2
  page: 215
  category: gear
  summary: Plain to see, and covers from neck to groin.
  energy: 6
  kinetic: 12
  complexity: moderate
  gp: 2

- name: Armor Vest (Light)
  aliases: [Light Armor Vest]
  book: EP2
  page: 215
  category: gear
  summary: Covers the torso, and fits under a shirt.
  energy: 4
  kinetic: 10
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Atlas Loader
  book: EP2
  page: 350
  category: gear
  summary: "A 3 m cargo frame: +2 Vigor, and melee does 2d10 more and pierces armor."
  energy: 10
  kinetic: 12
  stacks: true
  complexity: rare
  effects: {vigor: 2, melee_damage_d10: 2}

- name: Ballistic Shield
  book: EP2
  page: 215
  category: gear
  summary: A wall with floodlights, which takes both hands.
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
  summary: "Sealed military power armor: +2 Vigor, and 1d10 more in melee."
  energy: 25
  kinetic: 25
  complexity: rare
  restricted: true
  traits: [sealed]
  effects: {vigor: 2, melee_damage_d10: 1}
  keeps_out: [inhaled, dermal]

- name: Bioweave
  aliases: [Bioweave Armor]
  book: EP2
  page: 214
  category: ware
  summary: Silk in the skin, which nobody can see or feel.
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
  summary: A guard's full suit, helmet included.
  energy: 8
  kinetic: 14
  complexity: moderate
  gp: 2

- name: Combat Armor
  book: EP2
  page: 215
  category: gear
  summary: A soldier's sealed suit, with an hour of air.
  energy: 12
  kinetic: 16
  complexity: major
  gp: 3
  restricted: true
  traits: [sealed]
  keeps_out: [inhaled, dermal]

- name: Crash Suit (Active)
  book: EP2
  category: gear
  summary: A work jumpsuit, stiffened against a blow.
  energy: 3
  kinetic: 8
  complexity: minor
  gp: 1

- name: Crash Suit (Inactive)
  book: EP2
  category: gear
  summary: A work jumpsuit, which stiffens on command.
  energy: 3
  kinetic: 2
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Dermal Armor
  book: EP2
  page: 214
  category: ware
  summary: Plates under the skin. Touch is at −20.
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
  summary: A hardsuit for anything from −270 to 1,000 °C.
  energy: 25
  kinetic: 16
  complexity: major
  gp: 3
  traits: [sealed]
  keeps_out: [inhaled, dermal]

- name: Exowalker Frame
  aliases: [Exowalker]
  book: EP2
  page: 350
  category: gear
  summary: "A light powered frame: +1 Vigor, 1d6 more in melee, and a faster walk."
  kinetic: 2
  stacks: true
  complexity: major
  gp: 3
  effects: {vigor: 1, melee_damage_d6: 1}

- name: Hardsuit
  aliases: [Standard Hardsuit]
  book: EP2
  category: gear
  summary: "Nearly a spaceship for one: +1 Vigor, and 1d10 more in melee."
  energy: 20
  kinetic: 18
  complexity: rare
  traits: [sealed]
  effects: {vigor: 1, melee_damage_d10: 1}
  keeps_out: [inhaled, dermal]

- name: Heavy Combat Armor
  book: EP2
  page: 214
  category: ware
  summary: A shell's plating for war.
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
  summary: Adds to armor that has none. A called shot to the head meets 4/10.
  energy: 2
  kinetic: 2
  stacks: true
  complexity: minor
  gp: 1

- name: High-Dive Suit
  book: EP2
  page: 351
  category: gear
  summary: A hardsuit for jumping from orbit.
  energy: 25
  kinetic: 8
  complexity: major
  gp: 3
  traits: [sealed]
  keeps_out: [inhaled, dermal]

- name: Industrial Armor
  book: EP2
  page: 214
  category: ware
  summary: A shell's plating for rough work.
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
  summary: A shell's plating for guard duty.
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
  summary: A light shield that can shock.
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
  summary: A hide of plates that nobody could miss.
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
  summary: A thin undersuit, which adds to other armor.
  energy: 2
  kinetic: 3
  stacks: true
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Transporter Exoskeleton
  aliases: [Transporter]
  book: EP2
  page: 350
  category: gear
  summary: "A frame that flies, with Pilot: Air."
  kinetic: 4
  stacks: true
  complexity: moderate
  gp: 2

- name: Trike Exoskeleton
  aliases: [Trike]
  book: EP2
  page: 350
  category: gear
  summary: "A frame on three wheels, driven with Pilot: Ground."
  kinetic: 4
  stacks: true
  complexity: moderate
  gp: 2

- name: Vacsuit (Light)
  aliases: [Light Vacsuit]
  book: EP2
  page: 341
  category: gear
  summary: Smart clothing that seals, with 8 hours of air.
  energy: 5
  kinetic: 2
  complexity: moderate
  gp: 2
  traits: [sealed]
  keeps_out: [inhaled, dermal]
  bonuses:
  - {value: 10, when: as camouflage, to: [Infiltrate]}
  - {value: 30, when: if covered and still, to: [Infiltrate]}

- name: Vacsuit (Standard)
  aliases: [Standard Vacsuit]
  book: EP2
  page: 341
  category: gear
  summary: Smart clothing that seals, with 48 hours of air, food, specs and a radio booster.
  energy: 8
  kinetic: 6
  complexity: major
  gp: 3
  traits: [sealed]
  keeps_out: [inhaled, dermal]
  bonuses:
  - {value: 10, when: as camouflage, to: [Infiltrate]}
  - {value: 30, when: if covered and still, to: [Infiltrate]}

- name: Ablative
  book: EP2
  category: mod
  summary: A coating that boils away, a point with each hit.
  energy: 4
  stacks: true
  complexity: minor
  gp: 1

- name: Chameleon
  book: EP2
  category: mod
  summary: A coating for +30 to Infiltrate while you hardly move.
  stacks: true
  complexity: minor
  gp: 1
  bonuses:
  - {value: 30, when: while hardly moving, to: [Infiltrate]}

- name: Fireproof
  book: EP2
  category: mod
  summary: A coating worth 10 against fire and heat.
  energy: 2
  stacks: true
  complexity: minor
  gp: 1
  traits: [fireproof]

- name: Immunogenic
  book: EP2
  category: mod
  summary: A coating that stops whatever drug or toxin goes in through the skin.
  stacks: true
  complexity: minor
  gp: 1
  keeps_out: [dermal]

- name: Impact
  book: EP2
  category: mod
  summary: A coating that stiffens under a blow.
  kinetic: 3
  stacks: true
  complexity: minor
  gp: 1

- name: Lotus
  book: EP2
  category: mod
  summary: A coating that sheds liquids, for +30 to defend against them.
  stacks: true
  complexity: minor
  gp: 1
  bonuses:
  - {value: 30, when: against a liquid, to: [Fray]}

- name: Medical/Repair
  book: EP2
  category: mod
  summary: A coating that lets you ignore a wound, and mends 1d10 damage an hour.
  stacks: true
  complexity: minor
  gp: 1
  effects: {wounds_ignored: 1}

- name: Offensive
  book: EP2
  category: mod
  summary: A coating that shocks whoever touches it.
  stacks: true
  complexity: minor
  gp: 1

- name: Reactive
  book: EP2
  category: mod
  summary: A coating that explodes against five attacks, for DV 1 to you and 1d6 to a melee
    attacker.
  energy: 3
  kinetic: 3
  stacks: true
  complexity: minor
  gp: 1

- name: Refractive Glazing
  book: EP2
  category: mod
  summary: A coating that turns beams aside.
  energy: 3
  stacks: true
  complexity: minor
  gp: 1

- name: Self-Healing
  book: EP2
  category: mod
  summary: A coating that mends the armor under it by 1d10 an hour.
  stacks: true
  complexity: minor
  gp: 1

- name: Shock Proof
  book: EP2
  category: mod
  summary: A coating for +20 to SOM Checks against shock.
  stacks: true
  complexity: minor
  gp: 1
  traits: [shock_proof]
