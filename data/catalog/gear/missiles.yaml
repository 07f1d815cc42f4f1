# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Dazzler Micromissiles
  aliases: [Dazzler Micromissile, Dazzler Missiles, Dazzler Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which blinds.
  complexity: moderate
  gp: 2
  restricted: true
  unit: missile
  lot: 5

- name: Dazzler Minimissiles
  aliases: [Dazzler Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which blinds.
  complexity: moderate
  gp: 2
  restricted: true
  unit: missile
  lot: 3

- name: EMP Micromissiles
  aliases: [EMP Micromissile, EMP Missiles, EMP Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which burns out radios and swarms.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 5

- name: EMP Minimissiles
  aliases: [EMP Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which burns out radios and swarms.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 3

- name: Gas/Smoke Micromissiles
  aliases: [Gas/Smoke Micromissile, Gas Micromissiles, Gas Micromissile, Smoke Micromissiles,
    Smoke Micromissile, Gas/Smoke Missiles, Gas/Smoke Missile, Gas Missiles, Gas Missile,
    Smoke Missiles, Smoke Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which spreads smoke or a gas.
  complexity: minor
  gp: 1
  unit: missile
  lot: 5

- name: Gas/Smoke Minimissiles
  aliases: [Gas/Smoke Minimissile, Gas Minimissiles, Gas Minimissile, Smoke Minimissiles,
    Smoke Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which spreads smoke or a gas.
  complexity: minor
  gp: 1
  unit: missile
  lot: 3

- name: High-Explosive Armor-Piercing Micromissiles
  aliases: [High-Explosive Armor-Piercing Micromissile, HEAP Micromissiles, HEAP Micromissile,
    High-Explosive Armor-Piercing Missiles, High-Explosive Armor-Piercing Missile, HEAP Missiles,
    HEAP Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which bores into one armored target.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 5

- name: High-Explosive Armor-Piercing Minimissiles
  aliases: [High-Explosive Armor-Piercing Minimissile, HEAP Minimissiles, HEAP Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which bores into one armored target.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 3

- name: Plasmaburst Micromissiles
  aliases: [Plasmaburst Micromissile, Plasmaburst Missiles, Plasmaburst Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which sears with no shock wave.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 5

- name: Plasmaburst Minimissiles
  aliases: [Plasmaburst Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which sears with no shock wave.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 3

- name: Stun Micromissiles
  aliases: [Stun Micromissile, Overload Micromissiles, Overload Micromissile, Stun Missiles,
    Stun Missile, Overload Missiles, Overload Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which shocks and blinds.
  complexity: moderate
  gp: 2
  unit: missile
  lot: 5

- name: Stun Minimissiles
  aliases: [Stun Minimissile, Overload Minimissiles, Overload Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which shocks and blinds.
  complexity: moderate
  gp: 2
  unit: missile
  lot: 3

- name: Tactical Multipurpose Micromissiles
  aliases: [Tactical Multipurpose Micromissile, Frag Micromissiles, Frag Micromissile,
    High-Explosive Micromissiles, High-Explosive Micromissile, TMP Micromissiles,
    TMP Micromissile, Tactical Multipurpose Missiles, Tactical Multipurpose Missile,
    Frag Missiles, Frag Missile, High-Explosive Missiles, High-Explosive Missile, TMP Missiles,
    TMP Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which bursts as frag or as high explosive.
  complexity: moderate
  gp: 2
  restricted: true
  unit: missile
  lot: 5

- name: Tactical Multipurpose Minimissiles
  aliases: [Tactical Multipurpose Minimissile, Frag Minimissiles, Frag Minimissile,
    High-Explosive Minimissiles, High-Explosive Minimissile, TMP Minimissiles, TMP Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which bursts as frag or as high explosive.
  complexity: moderate
  gp: 2
  restricted: true
  unit: missile
  lot: 3

- name: Thermobaric Micromissiles
  aliases: [Thermobaric Micromissile, Thermobaric Missiles, Thermobaric Missile]
  book: EP2
  category: missile
  summary: A seeker's small round, which ignites the air.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 5

- name: Thermobaric Minimissiles
  aliases: [Thermobaric Minimissile]
  book: EP2
  category: missile
  summary: A seeker rifle's large round, which ignites the air.
  complexity: major
  gp: 3
  restricted: true
  unit: missile
  lot: 3
