# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Charisma
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  effects: {moxie: 1}
  summary: >-
    You read a room with ease and feel at home in it: +1 Moxie.

- name: Control Behavior
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  bonus: {value: 10, when: where the chosen mood helps}
  summary: Give yourself an Enhanced or a Restricted Behavior at level 2, or lower one by two
    levels. The choice holds until a recharge.

- name: Eco-Empathy
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  handled_by: gm
  summary: A COG Check tells you in broad terms how an alien plant or fungus lives, and what it is
    good for.

- name: Enhanced Creativity
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  bonus: {value: 10, when: where fresh ideas help, to: [Know, Technical]}
  summary: Odd and original ideas come to you, and help work that needs them.

- name: Enhanced Memory
  book: EP2
  page: 280
  level: chi
  action: automatic
  duration: constant
  handled_by: gm
  summary: You forget nothing. With a push you can walk through a memory, and roll Perceive for what
    you missed.

- name: Grok
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  handled_by: gm
  summary: Handle a strange device, however alien, and a COG Check shows you how to work it, though
    not why it works.

- name: Heightened Awareness
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {perceive: 10, distraction: 20}
  summary: >-
    You sense what is around you: +10 to Perceive, and no penalty for distraction.

- name: High Pain Threshold
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {wounds_ignored: 1}
  summary: You shut out pain enough to take away the penalty of one wound.

- name: Inner Spark
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {short_recharge_points: 1}
  summary: You bounce back fast, with 1 more point from each short recharge.

- name: Pattern Recognition
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  bonus: {value: 10, when: where a pattern is to be found, to: [Infosec, Perceive, Research]}
  summary: Given enough data and time, you find the order in it. New languages take you weeks.

- name: Predictive Boost
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {initiative: 2}
  summary: >-
    You sense what is about to happen: +2 Initiative.

- name: Psi Armor
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {mental_armor_wil_thirds: 1}
  summary: A third of your WIL counts as armor against psi attacks.

- name: Qualia
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {insight: 1}
  summary: >-
    You understand things without working them out: +1 Insight.

- name: Savant Calculation
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  handled_by: gm
  summary: Odds, distances and hard sums come to you whole, on a COG Check.

- name: Scramble
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {being_sensed: -30}
  summary: Your mind is blurred to Ego Sense, which is at −30 to find you.

- name: Self Control
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {wil_check: 10}
  summary: An iron will adds 10 to WIL Checks.

- name: Social Cunning
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {persuade: 10, provoke: 10}
  summary: >-
    You see where people are weak: +10 to Persuade and Provoke.

- name: Somatic Control
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {vigor: 1}
  summary: >-
    Your body does just as it is told: +1 Vigor.

- name: Superior Kinesics
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  effects: {deceive: 10, kinesics: 10}
  summary: >-
    You command your own tells and catch those of others: +10 to Deceive and Kinesics.

- name: Xeno-Empathy
  book: EP2
  page: 281
  level: chi
  action: automatic
  duration: constant
  handled_by: gm
  summary: A SAV Check tells you what an alien creature wants, feels or is likely to do.

- name: Alter Effect
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: instant
  on_self: true
  infection_mod: 2
  handled_by: gm
  summary: A drug or toxin in the target lasts half as long, or half as long again, as you choose.

- name: Animal Control
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6
  handled_by: gm
  summary: You run an animal as you would a drone, by giving orders or by jamming it.

- name: Aphasia
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6
  handled_by: gm
  summary: The target can't speak, read or understand any language.

- name: Basilisk Stare
  book: EP2
  page: 282
  level: gamma
  action: task
  duration: sustained
  infection_mod: 6
  bonus: {value: -30, when: for what needs your eyes}
  summary: While you hold their gaze, the target can do nothing at all, even in thought or on the
    mesh. Moving takes you a REF Check, and a jolt to them breaks it.

- name: Block Pain
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 4
  use: {effects: {wounds_ignored: 1}, per_superior: {wounds_ignored: 1}}
  summary: The target ignores one wound, and one more for each superior, up to three in all.

- name: Block Sense
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4
  bonus: {value: -30, when: for what needs the lost sense, for_target: true}
  summary: The target loses one sense of your choice, and struggles with whatever relies on it.

- name: Block Skill
  book: EP2
  page: 282
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6
  use: {special: block_skill}
  summary: The target can't use one skill, even by defaulting.

- name: Browse Thoughts
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 4
  handled_by: gm
  summary: You overhear what the target is thinking right now, in more detail for each superior.

- name: Burst of Adrenaline
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 6
  use: {effects: {vigor: 1}}
  summary: A rush of energy lends the target 1 Vigor.

- name: Burst of Clarity
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 6
  use: {effects: {insight: 1}}
  summary: A clear head lends the target 1 Insight.

- name: Burst of Confidence
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 6
  use: {effects: {moxie: 1}}
  summary: A surge of nerve lends the target 1 Moxie.

- name: Cloud Memory
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6
  handled_by: gm
  summary: Whatever happens while this lasts fades from the target's mind within 1d6+4 turns.

- name: Deep Scan
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6
  handled_by: gm
  summary: You dig two facts out of the target's mind, and two more for each superior, at one a
    turn.

- name: Deja Vu
  book: EP2
  page: 283
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 8
  handled_by: gm
  summary: The target repeats their last 15 to 30 seconds over and over. If someone interferes, a
    WIL Check frees them.

- name: Downtime
  book: EP2
  page: 284
  level: gamma
  action: task
  duration: sustained
  on_self: true
  infection_mod: 2
  use: {heals_stress: 1d6, hours: 4}
  summary: Four hours of shared trance heal 1d6 stress. Another target risks catching one of your
    influence effects.

- name: Ego Sense
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: action_turns
  on_self: true
  infection_mod: 2
  use: {hindered_by: being_sensed}
  summary: You feel where living minds are within close range, and learn more of them for each
    superior.

- name: Empathic Scan
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4
  bonus: {value: 10, when: on the target, to: [Social], per_level: true}
  summary: You feel what the target feels, which helps your social tests on them.

- name: Illusion
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 8
  handled_by: gm
  summary: The target senses whatever you invent, until a reason to doubt earns them an INT Check.
    Meanwhile you take no complex actions.

- name: Implant Memory
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  handled_by: gm
  summary: You give the target up to an hour of memory, true or false. An INT Check may expose one
    that doesn't fit.

- name: Implant Skill
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: hours
  infection_mod: 6
  use: {special: implant_skill}
  summary: The target has one of your skills at half your rating, if that beats their own. Only an
    async can be given Psi.

- name: Induce Error
  book: EP2
  page: 284
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 6
  handled_by: gm
  summary: One of the target's coming skill tests fails, which the GM picks. A superior lets you
    name the skill, or worsen the failure.

- name: Infectious Mind
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 4
  handled_by: gm
  summary: The target suffers a disorder or an influence effect that is at work in you.

- name: Influence
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 4
  use: {special: behavior}
  summary: You force an Enhanced or a Restricted Behavior on the target, at level 2, or 3 with a
    push.

- name: Invigorate
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  on_self: true
  infection_mod: 4
  use: {special: recharge}
  summary: The target takes one of their short recharges in a single action.

- name: Mimic
  book: EP2
  page: 285
  level: gamma
  action: quick
  duration: instant
  infection_mod: 4
  bonus: {value: 10, when: to pass as the target, to: [Deceive], per_level: true}
  summary: You take an imprint of the target's manner, which helps you to pass as them.

- name: Mindlink
  book: EP2
  page: 285
  level: gamma
  action: quick
  duration: sustained
  infection_mod: 2
  handled_by: gm
  summary: You and the target talk mind to mind. With several, you can relay among them.

- name: Neural Hardening
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: minutes
  on_self: true
  infection_mod: 4
  bonus: {value: 10, when: against basilisk hacks, for_target: true, per_level: true}
  summary: You brace the target's senses against basilisk hacks.

- name: Nightmare
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {stress: 2d10, resisted_as: fear}
  summary: Visions of horror deal 2d10 stress, less mental armor.

- name: Pain
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {special: pain}
  summary: The target seems to be on fire. They are at -20 through the next turn, and run from you
    unless they pass a WIL Check.

- name: Psi Shield
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  on_self: true
  infection_mod: 2
  use: {mental_armor: 1d6}
  summary: The target gains 1d6 mental armor for as long as you keep it up.

- name: Psychic Stab
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {damage: 2d10}
  summary: You turn the target's nerves against them for 2d10 damage, less mental armor.

- name: Sense Infection
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 2
  handled_by: gm
  summary: You learn whether the target is an async or carries a living exsurgent strain. Superiors
    hint at its nature.

- name: Short Circuit
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: instant
  infection_mod: 6
  use: {special: stun}
  summary: The target collapses as if shocked, and is stunned for 3 minutes after.

- name: Spam
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: action_turns
  infection_mod: 6
  use: {effects: {all_tests: -10}, per_superior: {all_tests: -10}}
  summary: A flood of false sensation takes 10 from all that the target does, and 10 more for each
    superior.

- name: Static
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: sustained
  on_self: true
  infection_mod: 4
  use: {effects: {ranged_psi: -30}}
  summary: You jam psi nearby, so that ranged sleights are at −30. Touch is unaffected.

- name: Subliminal
  book: EP2
  page: 285
  level: gamma
  action: complex
  duration: hours
  infection_mod: 10
  handled_by: gm
  summary: The target carries out one short order as if it were their own idea. They get a WIL Check
    if it is deadly or against their nature.

- name: Tranquility
  book: EP2
  level: gamma
  action: complex
  duration: minutes
  infection_mod: 4
  others_only: true
  handled_by: gm
  summary: You quiet another's acute stress response or triggered disorder. It doesn't work on
    yourself.

- name: Anti-Electronics Field
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  handled_by: gm
  summary: Every device within 10 meters goes dead, implants, pods and shells among them.

- name: Basilisk Aura
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  handled_by: gm
  summary: The exsurgent gives off light and sound that work as an incapacitating basilisk hack.

- name: Casimir Force Repulsion
  book: EP2
  page: 386
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  handled_by: gm
  summary: A field lifts, shoves or pins things and people. SOM resists it, against the exsurgent's
    WIL.

- name: Cryokinesis
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  handled_by: gm
  summary: A target chills toward absolute zero, for 4d10 damage a minute through any armor.
    Cryogenic protection halves it.

- name: Decerebration
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  handled_by: gm
  summary: A living target goes rigid, and can't act in body, mind or mesh.

- name: Diffusion
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  bonus: {value: -30, when: to see through the haze, to: [Perceive], for_target: true}
  summary: >-
    Within 10 meters, light and radio scatter: beams do half damage, signals go half as far and
    sight is dim.

- name: Kinetic Friction
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  bonus: {value: 30, when: to climb, to: [Athletics], for_target: true}
  summary: >-
    Within 10 meters everything drags: bullets do half damage, and walls are easy to climb.

- name: Negative Refraction
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  handled_by: gm
  summary: Light bends around a person or a thing, as with an invisibility cloak.

- name: Puppeteer
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: sustained
  handled_by: gm
  summary: The exsurgent drives the target's body like a drone, without their skills or memories.

- name: Pyrokinesis
  book: EP2
  level: epsilon
  action: complex
  duration: sustained
  on_self: true
  handled_by: gm
  summary: A target heats until it burns, for pain and 1d10 damage a turn through any armor.
    Thermogenic protection halves it.

- name: Strip Memory
  book: EP2
  page: 387
  level: epsilon
  action: complex
  duration: days
  handled_by: gm
  summary: The target loses some hours of the past, or all that they know of one subject.

- name: Conjoin
  book: MS
  level: chi
  action: automatic
  duration: constant
  effects: {conjoining: 10}
  summary: You merge with a nearby fork who has this too, with a WIL Check at +10 and no surgeon.

- name: Possess
  book: MS
  level: gamma
  action: complex
  duration: sustained
  infection_mod: 6
  strain: Swarm
  needs: Swarm Mind
  use: {special: possess}
  summary: You take over the body of an async to whom you are linked, as if jamming it.

- name: Remote Targeting
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  needs: Swarm Mind
  handled_by: rule
  summary: Your sleights can start from a linked async, as though you stood where they do.

- name: Swarm Aid
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  effects: {flex_per_swarm_link: 1}
  needs: Swarm Mind
  summary: Each direct link to another async gives you 1 Flex, up to 3.

- name: Swarm Mind
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  handled_by: rule
  summary: You link minds with other asyncs of the Swarm within 40 meters, and share thoughts.

- name: Swarm Power
  book: MS
  level: chi
  action: automatic
  duration: constant
  strain: Swarm
  needs: Swarm Mind
  handled_by: rule
  summary: For 1 Flex you borrow a sleight from an async to whom you are linked.

- name: Synchroneity
  aliases: [Synchronicity]
  book: MS
  level: chi
  action: automatic
  duration: constant
  effects: {coordination: 10}
  summary: >-
    You and a nearby fork or a linked async move as one: the same initiative, and +10 where timing
    counts.
