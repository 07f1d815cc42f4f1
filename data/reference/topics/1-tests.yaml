# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Tests and pools
topics:
- name: Tests
  book: EP2
  aliases: [skill test, skill check, d100, percentile, target number, success test, rolling,
    social tests]
  rules:
  - Roll d100, read as 00–99. At or under the target succeeds, and a higher success is better.
  - The target is a skill, an aptitude check or a rep score, plus modifiers.
  - 00 always succeeds and 99 always fails.
  - Fractions round to the nearest whole number, halves up. Wounds and traumas round down.
  commands: [/test skill:Guns, /test skill:60, /odds of:Guns]
  see: [Criticals and superiors, Modifiers, Opposed tests, Spending a pool point]
  explains: [skill]

- name: Criticals and superiors
  book: EP2
  aliases: [crit, critical, critical success, critical failure, fumble, doubles, superior,
    superior success, superior failure, 33/66 rule, margin of success]
  rules:
  - Doubles (00, 11 … 99) are critical, as a success or a failure. A critical has no superiors.
  - Each superior success buys better quality, more quantity or detail, 25% less time, more
    stealth, or 1d6 more damage. A superior failure costs the like.
  tables: [Rolls that are not doubles]
  commands: [/test]
  readings: [33 and 66 are criticals and so give no superiors.]
  gm: ['What a critical does, and what a superior buys, where no rule says.']

- name: Modifiers
  book: EP2
  aliases: [difficulty, modifier cap, bonus, penalty, retry, trying again]
  rules:
  - Difficulty is ±10, ±20 or ±30. The net modifier stops at ±60.
  - Wounds, traumas, traits, ware and timed effects count by themselves.
  - What counts only sometimes, such as Striking Looks, is offered on the tests that it could touch.
  - Each retry is a further −10. Passive Perceive is −20.
  commands: [/test modifier:-10, '/test extras:cover -10, retry 1', /gm effect]
  readings:
  - The cap is on the sum of everything, wounds and a pool point's +20 included.
  - A point that would not raise the target is kept.
  - Of two bonuses from one trait or piece of ware, a test takes one.
  - Digital Speed shortens any task with Infosec, Interface, Program or Research.
  gm: [The difficulty., Whether a test may be tried again.]
  see: [Teamwork, Task actions]

- name: Aptitude checks
  book: EP2
  aliases: [aptitudes, attributes, COG, INT, REF, SAV, SOM, WIL, Cognition, Intuition, Reflexes,
    Savvy, Somatics, Willpower, WIL Check, SOM Check]
  rules:
  - Where no skill fits, roll against the aptitude × 3.
  - An aptitude is 30 at most. Its pool pays for its check and its skills.
  tables: [Aptitudes]
  commands: [/test skill:WIL]

- name: Skills
  book: EP2
  aliases: [specialization, specialisation, field skill, active skill, skill cap]
  rules:
  - A skill's total is its points plus its aptitude, which Fray and Perceive count twice.
  - The most is 80 at creation and 100 later.
  - Each field of a field skill is a skill of its own. All but Know are Active.
  - A skill can have one specialization, worth +10 where it applies.
  commands: [/test extras:specialization, /sheet, /character set field:Guns value:60]
  gm: [Whether a specialization applies.]
  see: [Defaulting]
  explains: [skill]

- name: Defaulting
  book: EP2
  aliases: [untrained, unskilled]
  rules:
  - With no training, roll against the skill's aptitude alone. No success is critical.
  commands: [/test]
  readings:
  - A successful double is graded like any other roll of that size, and 00 is a plain success.
  - Untrained Fray and Perceive still use twice the aptitude.
  gm:
  - Which skills can't be tried untrained.
  - Whether a related skill may stand in, at −10 to −30.

- name: Teamwork
  book: EP2
  aliases: [helping, assist, helpers, complementary skill]
  rules:
  - Each helper adds +10, up to +30. Only the one who rolls can spend a point.
  - To help with a Know, Technical or Vehicle skill takes 40 in it.
  - A fitting Know skill adds +10 at 40, +20 at 60 and +30 at 80.
  commands: [/test extras:2 helpers, '/test extras:Know: Chemistry']
  gm: [Who can help., Which Know skill fits.]

- name: Task actions
  book: EP2
  aliases: [timeframe, taking time, extra time, rushing, rush the job]
  rules:
  - Taking time gives +10 for each minute on a short action, or for each 25% more on a task.
  - Rushing is −20 for each 25% cut, and no task shrinks by more than 75%.
  - A failure wastes 25% of the timeframe, and 25% more for each superior failure.
  commands: ['/test extras:task 4 hours, rush 25%', /test extras:take 2 minutes]
  gm: [The timeframe., Whether a target over 100 needs a roll.]

- name: Opposed tests
  book: EP2
  aliases: [contest, versus, tie, deadlock]
  rules:
  - Both sides roll, and a lone success wins.
  - If both succeed, a critical beats any other success. Otherwise the higher roll wins.
  commands: ['/test skill:Deceive against:Hex: Kinesics', /odds of:Deceive against:50]
  readings: ['Outside combat, a tie or two failures is a deadlock.']
  gm: [What comes of a deadlock.]

- name: Pools
  book: EP2
  aliases: [Insight, Moxie, Vigor, Flex, ego Flex, pool points]
  rules:
  - Insight pays for COG and INT, Moxie for SAV, WIL and rep, Vigor for REF and SOM, and Flex for
    any test.
  - Pools come from the morph, and the ego adds up to 3 Flex. Bonuses add 5 at most to a pool.
  - Temporary points are spent first and refilled last.
  tables: [What else a point buys]
  commands: [/pool spend, /sheet]
  gm: ['What a clue tells, and whether an addition to the story fits.']
  see: [Spending a pool point, Recharges]

- name: Spending a pool point
  book: EP2
  aliases: [flip, flip-flop, upgrade, downgrade, ignore modifiers, ongoing bonus, reroll,
    spend Insight, spend Moxie, spend Vigor, spend Flex]
  rules:
  - A test takes one point at most.
  - Before the roll it buys +20, or no modifiers at all.
  - After the roll it can swap the digits (Flip), add a superior to a success (Upgrade), or make a
    critical failure a plain one (Downgrade). Buttons under the result offer these.
  - An ongoing bonus is +5 for 1 point or +10 for 2, to one aptitude's skills, for 24 hours or
    until a recharge. Flex can't buy it.
  commands: [/test spend:+20 to the target, /pool ongoing]
  readings:
  - Ignoring modifiers drops bonuses and wounds too. Halved Fray stays halved.
  - A flipped roll is graded afresh. A critical can't be upgraded, and a downgraded one has no
    superior failures.
  - An ongoing bonus is the one point of every test that it helps, and helps no aptitude check.
  see: [Pools, Bad Luck]

- name: Recharges
  book: EP2
  aliases: [short recharge, long recharge, rest, short rest, long rest, sleep, refill pools,
    regain pools, refresh pools]
  rules:
  - A short recharge takes 10 minutes and gives 1d6 points to split. There are two a day.
  - A long one refills every pool, once a day. It takes 4 hours, or 8 in a biomorph with no biomods.
  commands: [/recharge short, /recharge long, /gm recharge]
  gm: [Whether to allow one past the day's limit. The bot flags it and goes on.]
  see: [Pools, Circadian Regulation, Energy Efficiency]

- name: Dice
  aliases: [dice notation, dice syntax, keep highest, saved rolls, macros]
  rules:
  - Sums, products and brackets work, as in (1d6+1)×2. Division rounds halves up.
  - 4d6kh3 keeps the highest three, 2d10kl1 the lowest one, and 3#1d6 rolls three times.
  - d100 reads 00–99, and a d10 by itself 1–10. Dice do not explode.
  commands: [/roll dice:2d10+3, /saved add, /odds of:2d10+3]
