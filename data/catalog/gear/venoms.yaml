# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

# What the attacks of stat blocks deliver. The book gives these no price.

- name: Factor Toxin
  book: EP2
  category: toxin
  summary: DV 1d10 a turn for five turns, and a SOM Check or −20 for two hours.
  complexity: rare
  unit: dose
  substance:
    type: biochem
    applied: [inhaled]
    lasts: 2 hours
    damage: 1d10
    turns: 5
    check: {aptitude: som, effects: {all_tests: -20}}

- name: Jelly Slime
  book: EP2
  category: toxin
  summary: A SOM Check or −10 for five turns. What it corrodes is the GM's to deal.
  complexity: rare
  unit: dose
  substance:
    type: biochem
    applied: [dermal, oral]
    lasts: 5 turns
    check: {aptitude: som, effects: {all_tests: -10}}
