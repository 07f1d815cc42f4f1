# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Actioneer
  book: EP2
  summary: "For a fighter or athlete: REF and SOM are high, at the cost of COG and SAV."
  aptitudes: {cog: 10, int: 15, ref: 20, sav: 10, som: 20, wil: 15}

- name: Extrovert
  book: EP2
  summary: "For someone who works a room: INT and SAV are high, at the cost of COG and WIL."
  aptitudes: {cog: 10, int: 20, ref: 15, sav: 20, som: 15, wil: 10}

- name: Facilitator
  book: EP2
  summary: "For a steady leader or go-between: SAV and WIL are high, at the cost of REF and SOM."
  aptitudes: {cog: 15, int: 15, ref: 10, sav: 20, som: 10, wil: 20}

- name: Factotum
  book: EP2
  summary: "For an all-rounder: every aptitude is 15."
  aptitudes: {cog: 15, int: 15, ref: 15, sav: 15, som: 15, wil: 15}

- name: Inquirer
  book: EP2
  summary: "For a thinker or sleuth: COG and INT are high, at the cost of REF and SOM."
  aptitudes: {cog: 20, int: 20, ref: 10, sav: 15, som: 10, wil: 15}

- name: Survivor
  book: EP2
  summary: "For someone hard to break: SOM and WIL are high, at the cost of INT and SAV."
  aptitudes: {cog: 15, int: 10, ref: 15, sav: 10, som: 20, wil: 20}

- name: Thrill Seeker
  book: EP2
  summary: "For a quick-witted daredevil: COG and REF are high, at the cost of INT and WIL."
  aptitudes: {cog: 20, int: 10, ref: 20, sav: 15, som: 15, wil: 10}
