# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Combat
topics:
- name: Initiative
  book: EP2
  aliases: [INIT, turn order, action turn, actions, round, delaying, act first, extra action]
  rules:
  - Roll 1d6 + Initiative once for the fight, −1 for each wound and trauma. The highest acts first.
  - A turn is 3 seconds, for a complex or task action and a quick one, or for three quick ones.
  - Whoever delays keeps the count at which they act.
  - A point of Vigor, or Insight for mental and mesh actions, buys going first or an extra action,
    up to two a turn.
  commands: [/initiative start, /initiative join, /initiative next, /pool spend]
  readings:
  - A tie goes to the higher REF, and then to whoever joined first.
  - A wound changes the order at once, but nobody acts twice for it.
  - A group of NPCs takes one turn, until wounds put someone else between its members.
  - Everyone's first extra action comes before anyone's second.
  see: [Ambush]

- name: Ambush
  book: EP2
  aliases: [surprise]
  rules:
  - Infiltrate is opposed by Perceive. Those who notice are at −3 Initiative.
  - Against those who don't, each attacker gets a free action with no defense.
  commands: [/initiative start]
  readings:
  - The least stealthy attacker rolls, with no pool points, and a deadlock goes to the ambush.
  gm: ['Who notices, whatever the dice say.']
  see: [Initiative]

- name: Attacks
  book: EP2
  aliases: [attack, combat, to hit, coup de grace, killing blow, critical hit, damage bonus]
  rules:
  - An attack is a complex action, opposed by the target's defense. It has to succeed and to win, and
    a tie misses.
  - Each superior success adds 1d6 damage. A critical doubles the DV, before armor.
  - A full move is −20, a superior position +20, and a two-handed weapon in one hand −20. Poor
    visibility is −10 or −20, and blindness −30.
  - Outside a fight, a success against the helpless kills, and a failure does the weapon's highest DV.
  tables: [Size of the target]
  commands: [/attack, /attack target:Guard extras:killing blow]
  readings:
  - The attacker rolls first, and nobody defends against a miss.
  - A critical rolls the dice once, a firing mode's too, and doubles the total.
  - An infomorph can't be the target of an attack.
  - Where there are several targets, the attacker spends any point before anyone defends.
  - An attack out of turn, or by someone in no state to make it, is flagged and not refused.
  gm: [Which circumstances apply., What a called shot does if it is not at armor.]
  see: [Defense, Ranged attacks, Melee attacks, Armor, Weapon traits]
  explains: [weapon]

- name: Defense
  book: EP2
  aliases: [defence, dodge, parry, full defense, full defence]
  rules:
  - Against melee, roll Fray or Melee. Against a ranged or an area attack, roll half of Fray, and
    add modifiers after halving.
  - Full defense is a complex action. It gives +30, and lets Athletics stand in for Fray.
  - The surprised and the helpless have no defense.
  commands: [/defend, /attack defense:no defense]
  readings:
  - The best skill that may serve is the one that is rolled.
  - Full defense lasts until your next turn or attack. With no tracker, its button meets one attack.
  - A player is asked for their defense, and an NPC's is rolled at once.
  - In a shared body, whoever holds Movement or the fore defends.
  - A possessor who is attacked defends their own body, at −30, and defends the host's too. In a secret
    possession the host defends instead.
  see: [Attacks]

- name: Ranged attacks
  book: EP2
  aliases: [range, shooting, cover, aiming, point-blank, smartlink]
  rules:
  - Within 2 m is +10, but not for a long weapon. Past 10 m is −10 for each multiple of the
    weapon's range, or part of one.
  - Gravity divides a range, but not a beam's, which has no limit in vacuum.
  - Beyond its range, a kinetic or a cone weapon loses 1d10 DV, except in vacuum.
  - A quick aim is +10 to a single shot, and a full aim +30.
  - Firing from cover or with no smartlink is −10, as is a prone target from 10 m. From melee it is −10,
    or −30 with a long weapon.
  - A beam that has just missed sweeps onto the same target at +10, with the extra “sweeping fire”.
  - Indirect fire is −20, as is a fixed weapon that is not braced, and each further weapon.
  tables: [The target's cover]
  commands: ['/attack distance:25 extras:quick aim, minor cover']
  readings: ['The penalty beyond range follows the book''s one example, −40 at four times the range.']
  gm:
  - Whether a shot may sweep, and whether a spotter's laser lifts the penalty for indirect fire.
  - A stunner in vacuum, a bolter that is set for the wrong surroundings, and a pulser's range in smoke.
  - Recharging a beam's battery, which takes 4 hours, and holding an SS weapon to one shot a turn.
  see: [Firing modes, Area attacks, Attacks]

- name: Firing modes
  book: EP2
  aliases: [burst, burst fire, full auto, suppressive fire, semi-auto, SS, SA, BF, FA,
    reloading]
  rules:
  - A burst or full auto buys one of a better chance, more damage or more targets.
  - Suppression is one roll against everyone in the zone, for the weapon's plain DV. Only range and
    wounds modify it.
  - Reloading is a complex action.
  tables: [Modes]
  commands: ['/attack mode:Burst: +1d10 damage (3 shots)', /reload]
  readings:
  - Shots are counted, and a round in the chamber stays through a reload.
  - Two weapons of one name share a magazine. Spare magazines are not counted.
  see: [Ranged attacks]

- name: Melee attacks
  book: EP2
  aliases: [close combat, unarmed, charge, reach, aggressive attack, touch attack, two weapons,
    dual wielding]
  rules:
  - An aggressive attack is +10 or 1d10 more DV, for −10 to your own Fray. A charge is −10, for 1d6 more.
  - Longer reach is +10 or more. A mere touch is +20, and does no damage.
  - Each extra target is −20 to every attack. Each extra weapon, up to 3, adds 1d6 DV and +10 to defense.
  - Unarmed is 1d6 in a biomorph and 2d6 in a shell. SOM adds nothing.
  - A very small attacker does 1 and a small one half. A large one adds 1d10 and a very large one 2d10.
  - A small morph is at −20 with any two-handed weapon that was not made for it. A large one needs only
    one hand.
  commands: [/attack weapon:Knife extras:charge, /attack weapon:Knife defense:reach]
  readings:
  - Reach is the weapon's, and 10 for each size. Whoever has more gets the difference, up to 30. A
    defender holds the weapon that they last used, or else the first on their sheet.
  - Each pair of limbs past four is an extra weapon, so a neo-octopus has two.
  - A natural attack's DV is as printed, whatever the morph's size.
  see: [Attacks, Defense, Extra Limbs]

- name: Called shots
  book: EP2
  aliases: [called shot, disarm, redirect, bypass armor, laser blindness]
  rules:
  - A called shot is −10, and takes a superior success. Without one it is an ordinary hit. Of area
    attacks, only a cone within 2 m can be one.
  - It can halve armor, knock prone, move the target 2 m, or hit a chosen spot.
  - Disarming does half damage, and the weapon is lost unless a SOM Check at −30 succeeds.
  - A laser at the eyes blinds for 3 turns, and for good if a REF Check fails.
  commands: [/attack extras:called shot at armor, /attack extras:disarm, /attack extras:knockdown]
  readings:
  - A critical counts as two superiors.
  - A knockdown or a redirect does damage only with a second superior. In disarming, the second makes
    the check −60.
  gm: ['What a hit on a chosen spot does, and whether armor has a gap.']
  see: [Attacks]

- name: Holds
  book: EP2
  aliases: [grapple, choke, break free, subdue]
  rules:
  - A melee attack with a superior success takes hold. Reach does not count. Each size is 20, for or
    against, and so are two more limbs. Nobody can grapple someone two sizes larger.
  - Each turn the grappler may choke, for a SOM Check against passing out; crush, for unarmed damage;
    or throw, for Melee or SOM at −30 against falling prone.
  - Breaking free is Melee or SOM against the same, and a superior success can turn the hold around.
  - Both are at −30 to defend against anyone else.
  commands: [/attack extras:grapple, /attack extras:choke, /attack extras:break free]
  readings:
  - Each side rolls the better of Melee and SOM, and a deadlock leaves the hold.
  - A hold lasts until it is broken or let go, or the grappler is helpless.
  - A critical takes hold and does its damage.
  gm: ['Dragging someone, at half speed.']
  see: [Melee attacks, Conditions]

- name: Swarm bodies
  book: EP2
  aliases: [swarm combat, swarm attack]
  rules:
  - A swarm takes half from area attacks and fire, and 1 from any other hit. An EMP or a freezer does
    3d10, and each leaves −10 to all tests until the swarm is whole again.
  - It can't be wounded, grappled, knocked down, shocked or hit by a called shot.
  - Its attack hits everyone inside it with no roll, passes any armor that is not sealed, and is
    Blinding. Each target costs it 1 damage.
  commands: [/attack weapon:Swarm]
  readings:
  - Armor does not stop the 1 damage, and Anti-Glare does not stop the mites.
  - A swarm is as large a target as its morph's size. Spread out in full, it is very large.
  see: [Swarmanoid, Weapon traits]

- name: Area attacks
  book: EP2
  aliases: [area effect, blast, grenades, explosions, cone, scatter]
  rules:
  - A successful Fray halves the damage, or avoids it within 1 m of cover or of the edge.
  - A centered blast loses 2 DV for each meter, and a uniform one for each meter past its radius. Other
    effects, such as knockdown, stop at the radius.
  - A blast that misses goes 1d10 m wide, doubled for each superior failure.
  - A cone catches one target within 10 m, for 1d10 more DV, two within its range and three beyond.
  - Listed figures are a minigrenade's or a micromissile's. Any larger size doubles a uniform radius. A
    centered blast gains 1d10 as a standard grenade or a minimissile, and doubles as a standard missile.
  commands: ['/attack target:Hex, Guard at 3 m weapon:Frag', /attack defense:near cover,
    /attack weapon:Standard Frag
      Grenade]
  readings:
  - Any successful Fray counts, whatever the attacker rolled.
  - One damage roll serves every target, and a miss lands further from them all.
  - A gas or smoke cloud has the 20 m radius of the book's table, though its text says 10.
  gm:
  - Who is in the area, and how much sooner a blast fades in thin air or none.
  - Delayed triggers, sticky grenades, a blast that is dialed down, and throwing back or smothering one.
  - How long smoke, gas, a dazzler or an overload lingers, and the radios that an EMP knocks out.
  see: [Ranged attacks]

- name: Armor
  book: EP2
  aliases: [armour, layered armor, armor layers, stacking armor,
    armor-piercing, AP, energy armor, kinetic armor]
  rules:
  - Armor is written energy/kinetic, and the matching one comes off the DV. Armor-piercing halves it.
  - Layers add up, at −20 to physical actions for each after the first. Armor with a plus sign is no
    layer, and a shell's frame is one.
  - Layers that come to more than SOM are a further −20 and halve movement. Past Durability, you
    can't move.
  commands: [/armor wear, /armor remove, /damage take amount:12 armor:6]
  readings:
  - Your frame or else your best armor is worn unasked, with all that has a plus sign. A second layer
    counts only once you put it on.
  - Armor is halved once at most, and what is left rounds up.
  - A plasma torch meets energy armor, as all plasma does. The other improvised weapons meet kinetic.
  gm: ['A helmet''s 4/10 against a shot at the head, who notices armor, and fitting armor to a shell.']
  explains: [armor]

- name: Weapon traits
  book: EP2
  aliases: [shock, pain, blinding, entangling, fragile]
  rules:
  - Knockdown calls for a SOM Check to stay standing.
  - Shock calls for a biomorph's SOM Check, plus energy armor and the size modifier. A success is stunned
    for 3 turns. A failure is prone and out for a turn, and 2 more for each superior, and then stunned
    for 3 minutes.
  - Stun calls for a SOM Check, plus kinetic armor and 30 either way for size. Blinding calls for a REF
    Check. A failure lasts a turn, and one more for each superior. A critical one is a turn out and a
    minute stunned, or blindness for good.
  - Pain is −20 through a biomorph's next turn, and they flee unless a WIL Check succeeds.
  - Entangling grapples unless a REF Check succeeds. Each of the attacker's superiors is −10 to that, and
    to the SOM Check to get out, which is a further −30 in a freezer's foam.
  - A torch or a plasma rifle sets its target on fire with a superior success.
  - A fragile weapon breaks on a superior failure.
  commands: [/attack]
  readings: ['A hit that wounds has a check against falling already, so knockdown adds none.']
  gm: ['More layers of foam, and a beam of pain that the target can''t leave.']
  see: [Conditions, Hazards]
  explains: [weapon]
