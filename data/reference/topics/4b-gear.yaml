# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Gear
topics:
- name: Gear
  book: EP2
  aliases: [equipment, inventory, items, complexity]
  rules:
  - Most gear makes a task possible, and some adds 10 to 30 to it.
  - Its complexity is Minor, Moderate or Major, for 1, 2 or 3 Gear Points, or else Rare.
  commands: [/gear list, /gear add, /gear use]
  explains: [gear]
  readings:
  - Two items of one kind give their bonus once, and specs add nothing to enhanced vision.
  - Of the armor mods that add to a rating, the one that was put on counts, or else the best.
  gm:
  - What someone can carry, and the quality of an item.
  - What a device does that is no modifier, the wearing out of armor mods, and a second mod with no rating.

- name: Drugs and toxins
  book: EP2
  aliases: [drugs, toxins, poison, nanodrugs, narcoalgorithms, onset, antidote, overuse,
    drug withdrawal]
  rules:
  - Biochem and nano substances work on biomorphs, and electronic ones on cyberbrains and infomorphs.
  - What is inhaled works at once, what is injected or dermal after a turn, and a pill after 15 minutes.
  - Against biochem, toxin filters give a SOM Check to ignore it and +30 to its own checks. They halve
    its effects and duration, as medichines do, and the two together stop it.
  - Against nano, nanophages give a SOM Check and then halve it, for one dose in 8 hours.
  - Overuse calls for a WIL Check against a level of Addiction. Withdrawal is −10 a level, after a week,
    a day or 6 hours without.
  - Kicking a habit takes a clean week for each level, and a WIL Check each day.
  commands: [/gear use, /gear use application:oral]
  readings:
  - Outside a fight, an onset of a turn is no wait. In one, it runs to the end of the next round.
  - A second dose starts the duration over and adds nothing, but its pool points are fresh.
  - Medichines and nanophages let a drug work that is taken willingly. No ware fights meds or atropine.
  - Halves are rounded away from zero. A halved dose neither kills nor destroys a stack.
  - Brutalitea lasts 8 hours, as its table says, and not the 3 of its text.
  - Atropine protects for 10 minutes. Neuropath hurts 10 less for each wound that could be ignored.
  - Overuse is a second dose in a day or a third in a week. An addict may take one more a day for each
    level. NPCs make no such check.
  - An addiction that came with a sheet starts to count at the first dose.
  - Clean days count from the start of withdrawal. A dose or a failed check starts the count over, and
    a day whose check is waived is not counted.
  - Psi-kick's sleight raises an async's infection as any other does. Nobody else has one to test.
  - Phlo's second point is spent after the roll, on a test that had Vigor before it.
  - Thermite and scrapper's gel melt energy armor point for point, and what is left over harms the body.
  gm:
  - Whether it was overuse, by waiving the check.
  - A drug's behavior, hallucinations and jumpiness, and what gravy and bananas furiosas spare.
  - Slip, tracker dye, and the mending of melted armor, which the sheet keeps at its rating.
  - Doses from glands, and ending disruptor's damage in a vat.
  - With phlo, two points that both come before a roll or both after it.
  - A relapse, and kicking an NPC's habit or one that is no drug.
  see: [Addiction, Toxin Filters, Medichines, Nanophages, What the bot does not run]

- name: Ammunition
  book: EP2
  aliases: [ammo, specialty ammo, weapon accessories, coated weapons, gas grenades]
  rules:
  - Only firearms take special rounds, which are bought by the 100 and counted.
  - A coated weapon doses the next target that it damages or, on a critical failure, its wielder.
  - Gas doses everyone in its cloud.
  commands: [/attack weapon:Medium Pistol (RAP), /reload, /gear use]
  readings:
  - Rounds in a magazine still count among those on the sheet, so a reload wastes none.
  - Naming rounds that are not loaded is flagged, unless the gun has a smart magazine.
  - Homing rounds have their bonus while the target is that of the last homing shot.
  - A shot that is dodged is a plain miss for proximity rounds.
  - Missiles are counted as rounds are. Plain “missiles” are micromissiles.
  - A disposable launcher fires the missile in its bracket, at any of its settings, and is used up.
  - One attack with capsule or splash rounds carries one dose.
  - Gas fills the 20 m of its table, and not the 10 m of its text.
  - A worn vacsuit, hardsuit or suit of combat armor is sealed against gas and splashes.
  gm:
  - What rounds do to biomorphs alone, when a spread hits shells as well.
  - Smoke, and who walks into a cloud later.
  - Splash missiles, and a splash that holds a swarm.
  see: [Firing modes]
