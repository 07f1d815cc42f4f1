# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Accushot Ammo
  book: EP2
  category: ammunition
  summary: Steers itself, so that range is no penalty.
  complexity: minor
  gp: 1
  restricted: true
  unit: round
  lot: 100
  ammo: {traits: [steady]}

- name: Armor-Piercing Ammo
  aliases: [AP Ammo]
  book: EP2
  category: ammunition
  summary: Halves armor, for 1d10 less damage.
  complexity: minor
  gp: 1
  restricted: true
  unit: round
  lot: 100
  ammo: {adds: -1d10, traits: [armor_piercing]}

- name: Biter Ammo
  book: EP2
  category: ammunition
  summary: Adds 1d6 damage against any target.
  complexity: moderate
  gp: 2
  restricted: true
  unit: round
  lot: 100
  ammo: {adds: 1d6}

- name: Bug Ammo
  book: EP2
  category: ammunition
  summary: Lodges in the target, and reports where and how they are.
  complexity: minor
  gp: 1
  restricted: true
  unit: round
  lot: 100
  ammo: {leaves: The target carries a bug.}

- name: Capsule Ammo
  book: EP2
  category: ammunition
  summary: Does half damage, and releases a dose inside the target.
  complexity: minor
  gp: 1
  unit: round
  lot: 100
  ammo: {halved: true, delivers: injected}

- name: Hollow-Point Ammo
  book: EP2
  category: ammunition
  summary: Adds 1d6 damage against biomorphs.
  complexity: minor
  gp: 1
  restricted: true
  unit: round
  lot: 100
  ammo: {adds_against_biomorphs: 1d6}

- name: Homing Ammo
  book: EP2
  category: ammunition
  summary: "+10 to hit after aiming, or after an earlier attack on that target. It can also fire
    indirectly."
  complexity: moderate
  gp: 2
  restricted: true
  unit: round
  lot: 100
  ammo: {homing: 10}

- name: Jammer Ammo
  book: EP2
  category: ammunition
  summary: Does no damage, but clings and jams the target's radio with Interface 40.
  complexity: minor
  gp: 1
  unit: round
  lot: 100
  ammo: {harmless: true, leaves: "The target's radio is jammed, with Interface 40."}

- name: Plastic Ammo
  book: EP2
  category: ammunition
  summary: Does half damage, and stuns biomorphs.
  complexity: minor
  gp: 1
  unit: round
  lot: 100
  ammo: {halved: true, traits_against_biomorphs: [stun]}

- name: Proximity Ammo
  book: EP2
  category: ammunition
  summary: Adds 1d6 damage, and a plain miss still does DV 1d10.
  complexity: moderate
  gp: 2
  restricted: true
  unit: round
  lot: 100
  ammo: {adds: 1d6, on_a_miss: 1d10}

- name: Railgun Ammo
  book: EP2
  category: ammunition
  summary: The only thing that a railgun fires.
  complexity: minor
  gp: 1
  restricted: true
  unit: round
  lot: 100
  ammo: {gun: railgun}

- name: Reactive Armor-Piercing Ammo
  aliases: [RAP Ammo, RAP]
  book: EP2
  category: ammunition
  summary: Halves armor, at full damage.
  complexity: moderate
  gp: 2
  restricted: true
  unit: round
  lot: 100
  ammo: {traits: [armor_piercing]}

- name: Smart Ammo
  book: EP2
  category: ammunition
  summary: Turns into accushot, hollow-point or plastic rounds, with a complex action.
  complexity: moderate
  gp: 2
  restricted: true
  unit: round
  lot: 100
  ammo: {becomes: [Accushot Ammo, Hollow-Point Ammo, Plastic Ammo]}

- name: Splash Ammo
  book: EP2
  category: ammunition
  summary: Does no damage, but bursts and coats the target with its load.
  complexity: minor
  gp: 1
  unit: round
  lot: 100
  ammo: {harmless: true, delivers: dermal}

- name: Standard Ammo
  book: EP2
  category: ammunition
  summary: What a firearm comes loaded with.
  complexity: minor
  gp: 1
  restricted: true
  unit: round
  lot: 100
  ammo: {}

- name: Zap Ammo
  book: EP2
  category: ammunition
  summary: Does half damage, and shocks.
  complexity: minor
  gp: 1
  unit: round
  lot: 100
  ammo: {halved: true, traits: [shock]}

- name: Arm Slide
  book: EP2
  category: accessory
  summary: Drops a one-handed weapon from your sleeve, so that drawing it is part of the attack.
  complexity: minor
  gp: 1
  accessory: {}

- name: Extended Magazine
  book: EP2
  category: accessory
  summary: A firearm or seeker holds half as much again.
  complexity: minor
  gp: 1
  accessory: {fits: [kinetic, seeker], capacity: 50}

- name: Flash Suppressor
  book: EP2
  category: accessory
  summary: The shooter is found by sight at −30.
  complexity: minor
  gp: 1
  accessory: {fits: [kinetic], remark: −30 to find the shooter by sight.}

- name: Gyromount
  book: EP2
  category: accessory
  summary: Your own movement is no penalty to a shot.
  complexity: moderate
  gp: 2
  accessory: {negates: Full move}

- name: Imaging Scope
  book: EP2
  category: accessory
  summary: Works as specs do, and aims around corners.
  complexity: minor
  gp: 1
  accessory: {}

- name: Laser Sight
  book: EP2
  category: accessory
  summary: Spares a weapon with no smartlink its −10, and paints targets.
  complexity: minor
  gp: 1
  accessory: {negates: No smartlink}

- name: Safety System
  book: EP2
  category: accessory
  summary: Only its owner can fire the weapon. Most have one.
  complexity: minor
  gp: 1
  accessory: {}

- name: Shock Safety
  book: EP2
  category: accessory
  summary: Anyone else who tries the weapon takes a DV 1d6 shock.
  complexity: moderate
  gp: 2
  accessory: {}

- name: Silencer
  aliases: [Silencer/Sound Suppressor, Sound Suppressor]
  book: EP2
  category: accessory
  summary: A firearm's shooter is found by ear at −30.
  complexity: minor
  gp: 1
  accessory: {fits: [kinetic], remark: −30 to find the shooter by ear.}

- name: Smart Magazine
  book: EP2
  category: accessory
  summary: Holds half as much, but lets you choose the round for each shot.
  complexity: minor
  gp: 1
  accessory: {fits: [kinetic], capacity: -50, selects: true}

- name: Smartlink
  book: EP2
  category: accessory
  summary: Puts a weapon's aim in your sight. Most have one, and those without are at −10.
  complexity: moderate
  gp: 2
  accessory: {negates: No smartlink}
