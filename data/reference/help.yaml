# The first page opens /help. Every command belongs on some page.

- name: Start
  about: The first steps
  sections:
    Most used:
      Open your panel: /me
      Make a test: /test
      Roll any dice: /roll
      See your sheet: /sheet
      Look up a rule, a morph or gear: /rules
      See what waits on you: /pending
      Take something back: /undo
      Ask in your own words: /help task:buy gear

- name: Characters
  about: Make, import, edit and improve
  sections:
    Get one:
      Take a ready-made one: /character sample
      Bring one from Foundry or a file: /character import
      Build one from menus: /new guided
      Type a choice while you build: /new set
      Roll one up: /new random
      Start from a blank sheet: /character create
    Keep them:
      See the sheet: /sheet
      Change a skill, a trait or gear: /character set
      Switch to another: /character use
      See everyone's: /character list
      Give them a face: /character portrait
      Print a sheet: /character print
      Save to a file: /character export
      Hand one over: /character give
      Delete one: /character delete
    Improve:
      Spend Rez: /rez spend
      See your Rez and training: /rez status

- name: Gear
  about: Items, drugs, shopping and missions
  sections:
    Keep it:
      See it, with menus to act on it: /gear list
      Add items or a pack, or take some off: [/gear add, /gear remove]
      Hand some over: /gear give
      Leave some behind, or fetch it: /gear stash
    Use it:
      Take a drug, load rounds or coat a blade: /gear use
      Put something on or take it off: /gear wear
    Run a bot or a vehicle:
      Send it out, or jam it: /drone deploy
      Bring it in: /drone recall
    On a mission:
      Travel to it, or home: /egocast
      Spend Gear Points: /gear shop
      Get gear by favor, money or fabber: /gear get
      Go by a fake ID: /identity
      Start or end one (GM): [/mission start, /mission end]

- name: Rolls
  about: Tests, dice, odds and pools
  sections:
    Tests:
      Test a skill or an aptitude: /test
      Oppose someone: /test against:Hex
      Roll in secret: /test visibility:private
      See the chances first: /odds
    Dice:
      Roll any dice: /roll dice:2d10+3
      Keep a roll under a name: /saved add
      See or drop those: [/saved list, /saved delete]
    Pools:
      Spend a point outside a test: /pool spend
      Buy a bonus for the day: /pool ongoing
      Get points back: [/recharge short, /recharge long]
    The story:
      Speak in character: /say
      Keep clues and contacts: [/journal add, /journal read]
      Sum up the last game: /recap
    Afterwards:
      Find an earlier roll: /history
      Find a lost button: /pending
      Take an action back: /undo

- name: Combat
  about: Initiative, attacks and armor
  sections:
    In a fight:
      Roll initiative: /initiative join
      Attack: /attack
      Go on full defense: /defend
      Reload: /reload
      Be asked less, or more: /orders
      Put armor on or take it off: [/armor wear, /armor remove]
      End your turn: /initiative next
      Find the tracker: /initiative show
      Drop out: /initiative leave
    For the GM:
      Start a fight: /initiative start
      Roll in NPCs or the party: /initiative add
      Move someone in the order: /initiative set
      End it: /initiative end

- name: Hacking
  about: Intrusion, defense and research
  sections:
    Hack:
      Break in, and run the hack from its card: /hack intrude
      Find that card again: /hack status
      Settle a small hack with one roll: /hack quick
      Research, or track someone: /hack research
    Defend:
      See to your own PAN: /hack status system:Sava
    For the GM:
      Make or change a system: /hack system
      See the truth of a hack: /hack status

- name: Health
  about: Damage, stress and healing
  sections:
    Body:
      Take a hit: /damage take
      Fall, burn or run out of air: /damage hazard
      Fall prone, be stunned, or recover: [/condition add, /condition remove]
      Stop bleeding: /heal stabilize
      Give first aid: /heal first-aid
      Repair a synthmorph: /heal repair
      Heal with time, meds or a vat: /heal rest
      Just take damage off: /damage heal
    Mind:
      Face something stressful: /stress test
      Take stress with no test: /stress add
      Have therapy: /heal therapy
      Reach a motivation's goal: /heal goal
      Just take stress off: /stress heal

- name: Rep
  about: Favors and scores
  sections:
    Favors:
      Ask for one: /rep favor
      See what you have left: /rep status
      Get one back with Moxie: /rep refresh
    Scores:
      Work for a network: /rep downtime
      Burn rep: /rep burn
    For the GM:
      Raise or lower a score: [/rep award, /rep lose]
      Start a new story arc: /rep arc

- name: Morphs
  about: Resleeving, death and the body bank
  sections:
    Change bodies:
      Buy a morph and move in: /morph acquire
      See what the bank offers: /bank show
      Move into one that you have: /morph resleeve
      Put yours away: /morph store
      See all of yours: /morph list
      Give one away, or up: [/morph give, /morph discard]
    Work on them:
      Install or remove ware: /morph modify
      Grow or build one: /morph make
      Give up the work: /morph abandon
    Death:
      Back up your ego: /backup
      Come back from death: /restore
      Mark a morph as dead: /morph kill
      Cut out a stack: /morph pop
      Save an ego that has none: /morph upload
    For the GM:
      Set a mission's terms: [/bank open, /bank change]
      Set someone's Morph Points: /bank points
      Hand out a morph: /morph grant
      Finish work at once: /morph finish

- name: Forks
  about: Copies, backups and merging
  sections:
    Fork:
      Make a fork: /fork create
      Give each player one: /fork party
      Make a backup, or put a fork away: /fork store
      Wake a stored one: /fork activate
      See what is stored: /fork list
      See the family: /fork tree
      Delete one: /fork delete
    Merge:
      Merge a fork back: /merge fork
      Merge two different egos: /merge egos
      Make the month's test early: /merge monthly
    For the GM:
      Take a fork over: /fork take
      Hide whose fork it is: /fork origin

- name: Group minds
  about: The hypermesh and shared bodies
  sections:
    Hypermesh:
      Link up: /hypermesh join
      Leave, or lose the link: [/hypermesh leave, /hypermesh cut]
      See who is linked: /hypermesh status
      See the skills on offer: /hypermesh skills
      Borrow one: /test spend:borrow
      Sense a mood: /hypermesh mood
    One body, several egos:
      Move in or out: [/body join, /body leave]
      See who holds what: /body status
      Take or pass a function: /body assign
      Take or give the fore: [/body fore, /body yield]
      Name a new primary: /body primary
      Put an ego out: /body eject
    For the GM:
      Jam a mesh, or bring it back: [/hypermesh jam, /hypermesh restore]
      Hide a mesh: /hypermesh secret
      Bar a skill: /hypermesh bar
      Call for withdrawal again: /hypermesh withdrawal
      Free someone for good: /hypermesh release

- name: Psi
  about: Sleights, infection and the Swarm
  sections:
    Sleights:
      Become an async: /psi infect
      Use a sleight: /psi use
      Stop one: /psi end
      See your infection: /psi status
      Make an Infection Test alone: /psi infection
    With your forks:
      Come near, or part: [/psi near, /psi apart]
      Share memories: /psi conjoin
    The Swarm:
      Link or unlink: [/swarm link, /swarm unlink]
      See who is linked: /swarm status
      Send a thought: /swarm say
      Sense a mood: /swarm sense
      Borrow a sleight: /swarm power
    For the GM:
      Bring on an influence: /psi influence
      Spend the virus's Interference: /psi interfere
      Hide a swarm: /swarm secret

- name: GM
  about: Run a session and its NPCs
  sections:
    At the table:
      Open your screen: /gm screen
      Ask for a roll, or roll it blind: /gm request
      See how everyone is: /gm party
      Put on or end an effect: [/gm effect, /gm end-effect]
      Reveal a secret effect, trait or infection: [/gm reveal]
      Run a secret exsurgent infection: [/gm expose, /gm infections]
      Have the party rest: /gm recharge
      See or move the time: [/clock show, /clock advance]
      Act as anyone: /test character:Sava
    NPCs:
      Make one in a moment: /npc create
      Use the book's, or paste a stat block: [/npc sample, /npc import]
      Prepare a fight: /npc encounter
      See them all: /npc list
      Hide one: /npc hide
      Show its alias, or its name: [/npc introduce, /npc reveal]
      Give a group Threat: /npc threat
      Delete some: /npc delete
    After the session:
      Award Rez: /rez award
      Finish someone's training: /rez finish

- name: Server
  about: GMs, campaigns and your data
  sections:
    GMs:
      Name or remove one: [/gm add, /gm remove]
      Make a role GMs: /campaign gm-role
      See who they are: /gm list
      Set the campaign's options: /gm options
      Play by post, with reminders and rolls for the absent: /gm options remind_after:12 hours
      Copy secret rolls to a channel: /campaign gm-channel
      Test the bot's permissions: /gm check
    Several campaigns:
      Start another: /campaign create
      Give or take a channel: [/campaign tie, /campaign untie]
      See them all: /campaign list
      Rename one: /campaign rename
    Data:
      Move a campaign by file: [/campaign export, /campaign import]
      Erase what is yours: /erase me
      Erase everyone's: [/erase campaign, /erase server]
