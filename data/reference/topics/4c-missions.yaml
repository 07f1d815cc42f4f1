# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Missions
topics:
- name: Gear Points
  book: EP2
  aliases: [GP, shopping, loadouts]
  rules:
  - The GM gives each character some for a mission, usually 20, and may rule out kinds of gear.
  - Resources adds its level. With rep 40, a favor adds 1, 2 or 3 and takes no test.
  - Players may pool them if the GM agrees. What is left over is lost.
  commands: [/gear shop, /mission start, /mission end]
  readings:
  - A pack costs what its items do, which for the Mindhacker's is 9.
  - A player's forks draw on one allowance.
  - Scrounging Talent's point is on both bills, and goes to the first that needs it.
  - Splash grenades come filled, at the price of one lot of their payload.
  - Points can be spent until the mission ends.
  - A limit holds for Gear Points alone, and not for gear that is got during the mission.
  gm:
  - The price of Rare gear, and of better quality.
  see: [Acquiring gear]

- name: Acquiring gear
  book: EP2
  aliases: [buying gear, nanofabrication, gear blueprints, printing, money, credits]
  rules:
  - A favor, Resources or a fabber gets an item in 2, 8 or 24 hours by complexity, and software in a
    minute. For several, add the times, roll once at the highest favor, and use a favor for each.
  - Resources 1, 2 and 3 spend 2, 3 and 5 GP a week, on up to Minor, Moderate and Major gear.
  - Printing takes a blueprint. A single-use one has the item's complexity, and a multi-use one the next.
  - Research finds an open-source one, unreliable one time in five. Writing one takes a design skill
    and Program, and months in place of hours.
  commands: [/gear get]
  readings:
  - Superior successes are spent on time.
  - A mesh service takes a minute, and any other service the time of its complexity.
  - Each point of Resources comes back a week after it was spent.
  - Research takes the modifier of a favor one step above the item, Major at most, and no time.
  - A simulspace runs 60 times as fast, as it does for cracking a blueprint.
  - Everyone has the blueprints of their career's pack.
  gm:
  - Whether restricted gear can be had, and how soon.
  - Access to a fabber, its size and its feedstock, and several fabbers at once.
  - The blueprints of the campaign pack, limited-use blueprints, open ones by favor, and cracking.
  - Printing tests, a helper's design for a blueprint, and the end of a subscription or a rental.
  see: [Gear Points]

- name: Egocasting
  book: EP2
  aliases: [farcasting, darkcasting]
  rules:
  - Only the ego travels, with its software and blueprints. It resleeves at the other end.
  - Uploading from a biological brain takes an hour.
  commands: [/egocast, /egocast home:True]
  readings:
  - The morph that is left goes into storage, at no cost. Whoever wakes in it is home.
  - Gear comes to where it was ordered, and is stashed if its buyer has egocast from there.
  gm:
  - The fare, the signal's lag, and customs.

- name: Fake IDs
  book: EP2
  aliases: [false identity, ID check]
  rules:
  - A Fake Ego ID has 10 rep in one network, which is tracked apart from its owner's.
  commands: [/identity]
  readings:
  - It has its own favors too.
  - The book gives no test for one. Under questioning it takes Deceive, and a superior or critical
    failure blows it.
  gm:
  - Nanotat and brainprint scans, and when a check is called for.
