# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Claws
  book: EP2
  page: 204
  category: melee
  summary: Retractable, and legal nearly everywhere.
  skill: Melee
  damage: 2d6
  armor_used: kinetic
  traits: [concealable]
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Club
  book: EP2
  page: 204
  category: melee
  summary: Anything blunt that one hand can swing.
  skill: Melee
  damage: 1d10
  armor_used: kinetic
  traits: [reach]
  reach_bonus: 10
  complexity: minor
  gp: 1

- name: Densiplast Gloves
  book: EP2
  page: 204
  category: melee
  summary: They harden as you punch.
  skill: Melee
  adds_to_unarmed: 2
  armor_used: kinetic
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Diamond Axe
  book: EP2
  page: 204
  category: melee
  summary: A rescue tool that goes through armor.
  skill: Melee
  damage: 2d10+3
  armor_used: kinetic
  traits: [armor_piercing, reach, two_handed]
  reach_bonus: 10
  complexity: minor
  gp: 1

- name: Eelware
  book: EP2
  page: 204
  category: melee
  summary: Your touch shocks, and can charge a battery.
  skill: Melee
  adds_to_unarmed: 0
  armor_used: kinetic
  traits: [concealable, shock, touch_only]
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Extendable Baton
  book: EP2
  page: 204
  category: melee
  summary: A club that folds into a pocket.
  skill: Melee
  damage: 1d10
  armor_used: kinetic
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Flex Cutter
  book: EP2
  page: 204
  category: melee
  summary: A machete that rolls up when it is off.
  skill: Melee
  damage: 1d10+3
  armor_used: kinetic
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Knife
  book: EP2
  page: 204
  category: melee
  summary: A plain blade.
  skill: Melee
  damage: 1d10+2
  armor_used: kinetic
  traits: [concealable]
  complexity: minor
  gp: 1

- name: Monofilament Sword
  book: EP2
  page: 204
  category: melee
  summary: An edge fine enough to part metal.
  skill: Melee
  damage: 2d10+2
  armor_used: kinetic
  traits: [armor_piercing, reach]
  reach_bonus: 10
  complexity: minor
  gp: 1
  restricted: true

- name: Monowire Garrote
  book: EP2
  page: 204
  category: melee
  summary: A killer's wire, which snaps easily.
  skill: 'Exotic Skill: Monowire Garrote'
  damage: 3d10
  armor_used: kinetic
  traits: [armor_piercing, fragile]
  complexity: moderate
  gp: 2
  restricted: true

- name: Piston Spear
  book: EP2
  page: 204
  category: melee
  summary: A pole with a driven spike at its end.
  skill: Melee
  damage: 2d10+2
  armor_used: kinetic
  traits: [armor_piercing, reach, two_handed]
  reach_bonus: 20
  complexity: minor
  gp: 1
  restricted: true

- name: Piston Spike
  book: EP2
  page: 204
  category: melee
  summary: An implant that drives a spike through armor as you strike.
  skill: Melee
  damage: 2d10
  armor_used: kinetic
  traits: [armor_piercing, concealable]
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Shock Baton
  book: EP2
  page: 204
  category: melee
  summary: A police club that shocks on contact.
  skill: Melee
  damage: 1d10
  armor_used: kinetic
  traits: [reach, shock, touch_only]
  reach_bonus: 10
  complexity: minor
  gp: 1

- name: Shock Glove
  book: EP2
  page: 204
  category: melee
  summary: Any touch of it shocks.
  skill: Melee
  adds_to_unarmed: 0
  armor_used: kinetic
  traits: [shock, touch_only]
  complexity: minor
  gp: 1

- name: Spur
  book: EP2
  page: 204
  category: melee
  summary: A blade that slides out of a hand or foot.
  skill: Melee
  damage: 2d6+3
  armor_used: kinetic
  traits: [concealable]
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]

- name: Unarmed (Biomorph)
  book: EP2
  category: melee
  summary: Fists and feet of flesh.
  skill: Melee
  damage: 1d6
  armor_used: kinetic

- name: Unarmed (Shell)
  book: EP2
  category: melee
  summary: Fists and feet of metal.
  skill: Melee
  damage: 2d6
  armor_used: kinetic

- name: Vibroblade
  book: EP2
  page: 205
  category: melee
  summary: Pierces armor only when there is time to saw.
  skill: Melee
  damage: 1d10+1d6
  armor_used: kinetic
  traits: [armor_piercing_when_sawing]
  complexity: minor
  gp: 1

- name: Wasp Knife
  book: EP2
  page: 205
  category: melee
  summary: Once, in vacuum or under water, its gas charge adds 2d10. It can also inject a dose.
  skill: Melee
  damage: 1d10+2
  armor_used: kinetic
  complexity: minor
  gp: 1
  restricted: true

- name: Baseball
  book: EP2
  page: 205
  category: improvised
  summary: A hard ball, thrown.
  skill: Melee
  damage: 1d6+1
  armor_used: kinetic
  traits: [concealable]
  complexity: minor

- name: Biomorph (Medium)
  book: EP2
  page: 205
  category: improvised
  summary: Somebody, swung at somebody else.
  skill: Melee
  damage: 1d6
  armor_used: kinetic
  traits: [two_handed, knockdown]

- name: Bottle
  book: EP2
  page: 205
  category: improvised
  summary: Swung by the neck, or thrown.
  skill: Melee
  damage: 1d6-1
  armor_used: kinetic
  complexity: minor

- name: Bottle (Broken)
  book: EP2
  page: 205
  category: improvised
  summary: Worse than a whole one.
  skill: Melee
  damage: 1d6+2
  armor_used: kinetic
  complexity: minor

- name: Chain
  book: EP2
  page: 205
  category: improvised
  summary: A length of it, for a little reach.
  skill: Melee
  damage: 1d10
  armor_used: kinetic
  traits: [reach]
  reach_bonus: 10
  complexity: minor

- name: Chair
  book: EP2
  page: 205
  category: improvised
  summary: The bar fight's two-hander.
  skill: Melee
  damage: 1d10+2
  armor_used: kinetic
  traits: [two_handed]
  complexity: minor

- name: Helmet
  book: EP2
  page: 205
  category: improvised
  summary: Taken off and swung.
  skill: Melee
  damage: 1d6+2
  armor_used: kinetic
  complexity: minor

- name: Plasma Torch
  book: EP2
  page: 205
  category: improvised
  summary: A cutting tool, turned on a person.
  skill: Melee
  damage: 2d10+8
  armor_used: energy
  traits: [fire, armor_piercing]
  complexity: minor

- name: Robot (Very Small)
  book: EP2
  page: 205
  category: improvised
  summary: A little bot, used as a brick.
  skill: Melee
  damage: 1d6+1
  armor_used: kinetic
  traits: [concealable]

- name: Rock
  book: EP2
  page: 205
  category: improvised
  summary: The oldest weapon.
  skill: Melee
  damage: 1d6+2
  armor_used: kinetic
  traits: [concealable]
  complexity: minor

- name: Shiv
  book: EP2
  page: 205
  category: improvised
  summary: A homemade blade.
  skill: Melee
  damage: 1d10-1
  armor_used: kinetic
  traits: [concealable]
  complexity: minor

- name: Synthmorph (Small)
  book: EP2
  page: 205
  category: improvised
  summary: A small shell, used as a club.
  skill: Melee
  damage: 1d6
  armor_used: kinetic

- name: Synthmorph (Medium)
  book: EP2
  page: 205
  category: improvised
  summary: A full-sized shell, swung with both hands.
  skill: Melee
  damage: 2d6
  armor_used: kinetic
  traits: [two_handed, knockdown]

- name: Utilitool
  book: EP2
  page: 205
  category: improvised
  summary: The pocket tool, in a shape that hurts.
  skill: Melee
  damage: 1d10
  armor_used: kinetic

- name: Wrench
  book: EP2
  page: 205
  category: improvised
  summary: A heavy hand tool.
  skill: Melee
  damage: 1d10
  armor_used: kinetic
  complexity: minor

- name: Battle Laser
  book: EP2
  page: 208
  category: beam
  summary: A mounted pulser for the battlefield.
  skill: Guns
  damage: 3d10+4
  armor_used: energy
  modes: [SA, BF, FA]
  ammo: 50
  range_m: 150
  traits: [knockdown, fixed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Hand Laser
  book: EP2
  page: 208
  category: beam
  summary: A laser in the forearm, which fires from the knuckles.
  skill: Guns
  damage: 1d10+1d6
  armor_used: energy
  modes: [SA]
  ammo: 10
  range_m: 75
  traits: [concealable]
  complexity: moderate
  gp: 2
  restricted: true
  ware_types: [cyberware, hardware]

- name: Laser Pulser (Lethal)
  aliases: [Laser Pulser]
  book: EP2
  page: 208
  category: beam
  summary: A laser rifle whose pulses blow craters in a target.
  skill: Guns
  damage: 2d10+2
  armor_used: energy
  modes: [SA, BF, FA]
  ammo: 30
  range_m: 100
  traits: [two_handed, knockdown, long]
  complexity: moderate
  gp: 2
  restricted: true

- name: Laser Pulser (Stun)
  book: EP2
  page: 208
  category: beam
  summary: The pulser set to make a shocking flash beside its target.
  skill: Guns
  damage: 1d6
  armor_used: energy
  modes: [SS]
  ammo: 30
  range_m: 100
  area: uniform
  radius_m: 1
  traits: [two_handed, shock, long]
  complexity: moderate
  gp: 2
  restricted: true
  mode_of: Laser Pulser (Lethal)

- name: MW Agonizer (Pain)
  aliases: [MW Agonizer, Microwave Agonizer, Agonizer]
  book: EP2
  page: 208
  category: beam
  summary: Drives biomorphs off with a burning that armor doesn't stop.
  skill: Guns
  armor_used: energy
  modes: [SA]
  ammo: 20
  range_m: 15
  traits: [pain]
  complexity: moderate
  gp: 2

- name: MW Agonizer (Roast)
  aliases: [Microwave Agonizer (Roast)]
  book: EP2
  page: 208
  category: beam
  summary: The agonizer turned up until it cooks.
  skill: Guns
  damage: 2d10
  armor_used: energy
  modes: [SS]
  ammo: 20
  range_m: 15
  traits: [armor_piercing, pain]
  complexity: moderate
  gp: 2
  mode_of: MW Agonizer (Pain)

- name: Particle Beam Bolter
  book: EP2
  page: 208
  category: beam
  summary: The hardest-hitting beam that one can carry.
  skill: Guns
  damage: 2d10+6
  armor_used: energy
  modes: [SA, BF]
  ammo: 25
  range_m: 50
  traits: [two_handed, knockdown, long]
  complexity: major
  gp: 3
  restricted: true

- name: Stunner
  book: EP2
  page: 208
  category: beam
  summary: Shocks from a distance, but not in vacuum.
  skill: Guns
  damage: 1d6
  armor_used: energy
  modes: [SA]
  ammo: 12
  range_m: 50
  traits: [shock]
  complexity: moderate
  gp: 2

- name: Buzzer
  book: EP2
  category: spray
  summary: Sprays a nanoswarm, and grows more.
  skill: Guns
  modes: [SS]
  ammo: 3
  range_m: 15
  area: cone
  traits: [two_handed, long]

- name: Freezer
  book: EP2
  page: 209
  category: spray
  summary: Traps its targets in quick-setting foam.
  skill: Guns
  modes: [SS]
  ammo: 20
  range_m: 15
  area: cone
  traits: [adhesive, two_handed, long, entangling]
  complexity: moderate
  gp: 2

- name: Plasma Rifle
  book: EP2
  page: 209
  category: spray
  summary: A short cone of plasma, which ignites on a superior success.
  skill: Guns
  damage: 4d10+10
  armor_used: energy
  modes: [SA]
  ammo: 6
  range_m: 25
  area: cone
  traits: [fire, ignites, armor_piercing, two_handed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Shard Pistol
  book: EP2
  page: 209
  category: spray
  summary: A small flechette sprayer that is safe to fire in a habitat.
  skill: Guns
  damage: 2d6+6
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 100
  range_m: 15
  area: cone
  traits: [concealable]
  complexity: minor
  gp: 1
  restricted: true

- name: Shredder
  book: EP2
  page: 209
  category: spray
  summary: A big flechette sprayer.
  skill: Guns
  damage: 2d10+6
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 100
  range_m: 25
  area: cone
  traits: [two_handed]
  complexity: moderate
  gp: 2
  restricted: true

- name: Sprayer
  book: EP2
  page: 209
  category: spray
  summary: Squirts a chemical or drug, at three doses a shot.
  skill: Guns
  modes: [SS]
  ammo: 15
  range_m: 15
  area: cone
  traits: [two_handed, long]
  complexity: minor
  gp: 1
  delivers: [dermal, inhaled]
  doses: 3

- name: Torch
  book: EP2
  page: 209
  category: spray
  summary: A flamethrower, which ignites on a superior success.
  skill: Guns
  damage: 3d10
  armor_used: energy
  modes: [SS]
  ammo: 20
  range_m: 15
  area: cone
  traits: [fire, ignites, two_handed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Vortex Ring Gun
  book: EP2
  page: 209
  category: spray
  summary: Bowls people over with a ring of air.
  skill: Guns
  damage: 1d6
  armor_used: energy
  modes: [SA]
  ammo: 20
  range_m: 15
  area: cone
  traits: [two_handed, knockdown, long, stun]
  complexity: minor
  gp: 1
  delivers: [inhaled, dermal]

- name: Holdout
  aliases: [Holdout Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: A pistol made for hiding.
  skill: Guns
  damage: 1d10+1d6
  armor_used: kinetic
  modes: [SA, BF]
  ammo: 9
  chambered: 1
  range_m: 25
  traits: [concealable]
  complexity: minor
  gp: 1
  restricted: true

- name: Medium Pistol
  aliases: [Medium Pistol Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: The everyday sidearm.
  skill: Guns
  damage: 2d10
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 15
  chambered: 1
  range_m: 30
  complexity: minor
  gp: 1
  restricted: true

- name: Heavy Pistol
  aliases: [Heavy Pistol Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: A sidearm with more punch and fewer rounds.
  skill: Guns
  damage: 2d10+2
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 9
  chambered: 1
  range_m: 35
  complexity: minor
  gp: 1
  restricted: true

- name: Machine Pistol
  aliases: [Machine Pistol Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: A sidearm with light rounds, and many of them.
  skill: Guns
  damage: 1d10+1d6
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 30
  chambered: 1
  range_m: 25
  complexity: minor
  gp: 1
  restricted: true

- name: Submachine Gun
  aliases: [Submachine Gun Firearm, SMG]
  book: EP2
  page: 210
  category: kinetic
  summary: A compact automatic for corridors.
  skill: Guns
  damage: 2d10
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 30
  chambered: 1
  range_m: 50
  traits: [two_handed]
  complexity: moderate
  gp: 2
  restricted: true

- name: Assault Rifle
  aliases: [Assault Rifle Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: The soldier's usual gun.
  skill: Guns
  damage: 2d10+2
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 45
  chambered: 1
  range_m: 100
  traits: [two_handed, long]
  complexity: moderate
  gp: 2
  restricted: true

- name: Battle Rifle
  aliases: [Battle Rifle Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: A rifle with heavier rounds and twice the reach.
  skill: Guns
  damage: 2d10+4
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 30
  chambered: 1
  range_m: 200
  traits: [two_handed, long]
  complexity: moderate
  gp: 2
  restricted: true

- name: Machine Gun
  aliases: [Machine Gun Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: A support weapon that wants a mount.
  skill: Guns
  damage: 3d10+2
  armor_used: kinetic
  modes: [BF, FA]
  ammo: 50
  chambered: 1
  range_m: 500
  traits: [fixed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Sniper Rifle
  aliases: [Sniper Rifle Firearm]
  book: EP2
  page: 210
  category: kinetic
  summary: One very hard shot from very far, when braced.
  skill: Guns
  damage: 3d10+10
  armor_used: kinetic
  modes: [SA]
  ammo: 9
  chambered: 1
  range_m: 500
  traits: [fixed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Polygun Pistol
  book: EP2
  page: 210
  category: kinetic
  summary: Becomes any of the four pistols in 3 turns.
  skill: Guns
  armor_used: kinetic
  complexity: moderate
  gp: 2
  restricted: true

- name: Polygun Rifle
  book: EP2
  page: 210
  category: kinetic
  summary: Becomes a submachine gun, assault rifle or sniper rifle in 3 turns.
  skill: Guns
  armor_used: kinetic
  complexity: major
  gp: 3
  restricted: true

- name: Disposable Launcher
  book: EP2
  page: 213
  category: seeker
  summary: One standard missile in a tube, at the missile's price.
  skill: Guns
  modes: [SS]
  ammo: 1
  missile_size: standard
  range_m: 300
  traits: [two_handed, long, single_use, no_close]

- name: Seeker Armband
  book: EP2
  page: 212
  category: seeker
  summary: Four micromissiles, worn on the wrist.
  skill: Guns
  modes: [SS]
  ammo: 4
  missile_size: micro
  range_m: 75
  traits: [no_point_blank]
  complexity: moderate
  gp: 2
  restricted: true

- name: Seeker Pistol
  book: EP2
  page: 212
  category: seeker
  summary: A one-handed micromissile launcher.
  skill: Guns
  modes: [SA]
  ammo: 8
  missile_size: micro
  range_m: 75
  traits: [no_point_blank]
  complexity: moderate
  gp: 2
  restricted: true

- name: Seeker Rifle
  book: EP2
  page: 213
  category: seeker
  summary: A launcher for micromissiles or minimissiles.
  skill: Guns
  modes: [SA]
  ammo: 12
  missile_size: micro
  range_m: 75
  traits: [two_handed, long, no_close]
  complexity: major
  gp: 3
  restricted: true

- name: Seeker Rifle (Minimissile)
  book: EP2
  page: 213
  category: seeker
  summary: The seeker rifle with its larger missiles.
  skill: Guns
  modes: [SA]
  ammo: 6
  missile_size: mini
  range_m: 150
  traits: [two_handed, long, no_close]
  complexity: major
  gp: 3
  restricted: true
  mode_of: Seeker Rifle

- name: Underbarrel Seeker
  book: EP2
  page: 212
  category: seeker
  summary: A micromissile launcher slung under a gun.
  skill: Guns
  modes: [SA]
  ammo: 6
  missile_size: micro
  range_m: 75
  traits: [two_handed, no_close]
  complexity: moderate
  gp: 2
  restricted: true

- name: Dazzler
  book: EP2
  page: 212
  category: explosive
  summary: Blinds eyes and cameras for up to an hour.
  area: uniform
  radius_m: 50
  traits: [blinding]
  complexity: moderate
  gp: 2
  restricted: true

- name: EMP
  book: EP2
  page: 212
  category: explosive
  summary: Burns out radios, and harms only swarms.
  damage: 3d10
  area: uniform
  radius_m: 50
  complexity: major
  gp: 3
  restricted: true

- name: Gas/Smoke
  aliases: [Gas, Smoke]
  book: EP2
  category: explosive
  summary: Smoke that is −20 to see through for 3 minutes, or gas that doses all who are in it.
  area: uniform
  radius_m: 20
  complexity: minor
  gp: 1
  delivers: [inhaled, dermal]

- name: High-Explosive Armor-Piercing
  aliases: [HEAP]
  book: EP2
  category: explosive
  summary: A missile for one armored target. It has no blast, and is never a grenade.
  damage: 3d10+12
  armor_used: kinetic
  traits: [armor_piercing, knockdown]
  complexity: major
  gp: 3
  restricted: true

- name: Plasmaburst
  book: EP2
  page: 212
  category: explosive
  summary: Great heat with no shock wave to breach a hull.
  damage: 3d10+10
  armor_used: energy
  area: centered
  traits: [fire, armor_piercing]
  complexity: major
  gp: 3
  restricted: true

- name: Splash
  book: EP2
  page: 212
  category: explosive
  summary: Drenches an area with five doses or a swarm, and costs what they do.
  area: uniform
  radius_m: 10
  delivers: [dermal]
  doses: 5

- name: Stun
  book: EP2
  page: 212
  category: explosive
  summary: A flashbang that shocks, blinds and knocks down.
  damage: 1d6+2
  armor_used: kinetic
  area: uniform
  radius_m: 10
  traits: [shock, knockdown, blinding]
  complexity: moderate
  gp: 2

- name: Overload
  book: EP2
  page: 212
  category: explosive
  summary: A stun grenade set to a minute of glare, stench and dread.
  area: uniform
  radius_m: 10
  traits: [pain, blinding]
  complexity: moderate
  gp: 2
  mode_of: Stun

- name: Tactical Multipurpose
  book: EP2
  category: explosive
  summary: Goes off as frag or as high explosive, as you choose.
  complexity: moderate
  gp: 2
  restricted: true

- name: Frag
  book: EP2
  category: explosive
  summary: A multipurpose charge set to throw shrapnel.
  damage: 3d10+6
  armor_used: kinetic
  area: centered
  radius_m: 5
  traits: [knockdown]
  complexity: moderate
  gp: 2
  restricted: true
  mode_of: Tactical Multipurpose

- name: High-Explosive
  book: EP2
  category: explosive
  summary: A multipurpose charge set to blast and burn.
  damage: 3d10+10
  armor_used: energy
  area: centered
  radius_m: 10
  traits: [knockdown]
  complexity: moderate
  gp: 2
  restricted: true
  mode_of: Tactical Multipurpose

- name: Thermobaric
  book: EP2
  page: 212
  category: explosive
  summary: Ignites the air, and uses up its oxygen.
  damage: 2d10+6
  armor_used: energy
  area: uniform
  radius_m: 10
  traits: [armor_piercing, knockdown]
  complexity: major
  gp: 3
  restricted: true

- name: Holdout Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The holdout as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 1d10+1d6
  armor_used: kinetic
  modes: [SA, BF]
  ammo: 18
  chambered: 1
  range_m: 37
  traits: [armor_piercing, concealable]
  complexity: minor
  gp: 1
  restricted: true

- name: Medium Pistol Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The medium pistol as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 2d10
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 30
  chambered: 1
  range_m: 45
  traits: [armor_piercing]
  complexity: minor
  gp: 1
  restricted: true

- name: Heavy Pistol Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The heavy pistol as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 2d10+2
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 18
  chambered: 1
  range_m: 52
  traits: [armor_piercing]
  complexity: minor
  gp: 1
  restricted: true

- name: Machine Pistol Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The machine pistol as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 1d10+1d6
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 60
  chambered: 1
  range_m: 37
  traits: [armor_piercing]
  complexity: minor
  gp: 1
  restricted: true

- name: Submachine Gun Railgun
  aliases: [SMG Railgun]
  book: EP2
  page: 210
  category: railgun
  summary: The submachine gun as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 2d10
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 60
  chambered: 1
  range_m: 75
  traits: [armor_piercing, two_handed]
  complexity: moderate
  gp: 2
  restricted: true

- name: Assault Rifle Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The assault rifle as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 2d10+2
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 90
  chambered: 1
  range_m: 150
  traits: [armor_piercing, two_handed, long]
  complexity: moderate
  gp: 2
  restricted: true

- name: Battle Rifle Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The battle rifle as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 2d10+4
  armor_used: kinetic
  modes: [SA, BF, FA]
  ammo: 60
  chambered: 1
  range_m: 300
  traits: [armor_piercing, two_handed, long]
  complexity: moderate
  gp: 2
  restricted: true

- name: Machine Gun Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The machine gun as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 3d10+2
  armor_used: kinetic
  modes: [BF, FA]
  ammo: 100
  chambered: 1
  range_m: 750
  traits: [armor_piercing, fixed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Sniper Rifle Railgun
  book: EP2
  page: 210
  category: railgun
  summary: The sniper rifle as a railgun, which pierces armor and takes no special rounds.
  skill: Guns
  damage: 3d10+10
  armor_used: kinetic
  modes: [SA]
  ammo: 18
  chambered: 1
  range_m: 750
  traits: [armor_piercing, fixed, long]
  complexity: major
  gp: 3
  restricted: true

- name: Diamond Buzzsaw
  book: CO
  category: melee
  summary: A hidden saw that cuts through armor.
  skill: Melee
  damage: 1d10+6
  armor_used: kinetic
  traits: [armor_piercing, concealable]
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Grasping Tendril
  book: CO
  category: melee
  summary: A hidden limb that lashes out and grabs.
  skill: Melee
  damage: 1d10+2
  armor_used: kinetic
  traits: [concealable, reach]
  reach_bonus: 10
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]

- name: Digging Claws
  book: CO
  category: melee
  summary: Made for tunnels, and good in a fight.
  skill: Melee
  damage: 1d10+3
  armor_used: kinetic
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
