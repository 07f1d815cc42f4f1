# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: The mesh
topics:
- name: Hacking
  book: EP2
  aliases: [hack, hack a door, intrusion, brute force, Hacking Test, firewall, simple hacking, exploit]
  rules:
  - A Hacking Test is Infosec against the firewall, which is 30 on a mote, 50 on a host and 70 on a
    server.
  - A subtle intrusion takes an hour and leaves you covert, or hidden on a critical. If the firewall's
    roll succeeds too, there is a passive alert.
  - Brute force takes an action at −30 and leaves you spotted, under an active alert. A critical makes
    that covert and passive.
  - You are a user, and each superior is a step up, to security and then admin. A system that you have
    entered before is +30 until it is audited.
  commands: [/hack intrude, /hack status, /hack system]
  readings:
  - A critical intrusion also has the superiors that its number would give. A subtle one raises no
    alert, whatever the firewall rolled.
  - A deadlock keeps you out. It raises no alert if you were subtle. Brute force that fails raises a
    passive alert, not an active one.
  - Any account can view the system's status, so the card shows the alert. It shows your own status too,
    since you roll against being spotted, and the active alert that follows is on your tests. It
    hides the firewall, its dice and whatever the defender tries in vain.
  - A failed subtle intrusion loses time as any failed task does. Superiors buy privileges, never time.
  - A missing app is flagged and not refused. Helpers count on each move that the lead hacker chooses.
  - A hacker who dies or resleeves is logged off. What they left in a system stays.
  - Simple hacking is these same rules on a system with no defender and no countermeasures.
  gm: ["Range, air gaps and tiered networks.", "The penalties for a retry, an ecto or an overloaded device.",
    "Simulspaces, damage to hardware, and code that is left to run later."]
  see: [Subversion, Defending a system, Mesh combat, Consolidated hacking]

- name: Subversion
  book: EP2
  aliases: [backdoor, blocker, loop a camera, intruder status, exposure, sniffing, spoofing, privileges]
  rules:
  - What your privileges allow takes no test. All else is a Hacking Test, at +10 while hidden and −10
    under an active alert.
  - A superior failure raises a passive alert, and a critical one gets you spotted.
  - A backdoor is −20 for security privileges and −30 for admin. Disabling safeties is −30.
  - Sniffing a connection lets you spoof it, or force a login and take its credentials. A VPN is −30.
  commands: [/hack intrude]
  readings:
  - Where the book names no test, privileges decide. Ware, senses and jamming a weapon take admin. A
    tacnet, an AR feed, security sensors and a secured door take security.
  - Raising your own privileges is an admin's action, and goes one step at a time. Adding a user's
    account takes security, as the text on accounts has it, though the list of actions says admin.
  - The +10 for being hidden counts on subversions that are unopposed too, and not on attacks.
  - An alarm can't be suppressed while you are spotted. Any later move leaves new traces.
  - Tampering that its victim can feel raises a passive alert. It lasts until it is undone, or the
    system is rebooted or audited. Jamming ends when its hacker gives up or logs off.
  - A spoofer passes for a user. Superiors on sniffing a VPN make it harder to detect, not longer.
  - A suppressed process is kept up for you while you are in, as a muse would.
  gm: [What an illusion or an edited feed makes anyone believe.]
  see: [Hacking, Mindware hacking]

- name: Defending a system
  book: EP2
  aliases: [countermeasures, alert, zeroing in, active defense, trace, lockout, reboot, security audit, PAN]
  rules:
  - Under an alert the defender can zero in, with Infosec against the hacker's, at −30 if they are hidden.
  - On active defense, the defender's Infosec stands in for the firewall.
  - A spotted intruder can be traced, crashed and locked out, or dumped by a reboot or by cutting
    all connections.
  - An audit is an Infosec task of 24 hours, which patches exploits.
  commands: [/hack status, /hack system, /orders]
  readings:
  - A PAN is a host. A player's character defends it if their Infosec beats their muse's 30, and an
    NPC if trained at all. Otherwise the muse does. A drone's own ALI defends it.
  - A defender who acts unasked locks out a crashed intruder before a subtle intrusion can begin, and
    undoes tampering that was felt once the hacker has gone and the clock moves.
  - Outside a fight, the system and its defender have a turn after each of the hacker's moves, from
    the first one inside. In a fight they have one each round, and a defender on the tracker has their own.
  - Defenders have admin privileges. Active defense and shielding last until their next move.
  - A passive alert lasts 10 minutes. An active one lasts an hour, and for as long as an intruder is in.
  - Reduced privileges leave a user with none. Cut connections come back after a minute.
  - A locked-out hacker can take a new mesh ID with an action. Blockers are found and deleted with one.
  - Each superior on an audit finds a backdoor, or else a hacker whose traces are in the logs or their
    backup. A critical counts as three. A hacker can tell that a way in has gone.
  gm: [What comes of a trace., When to call on the firewall's threat model.]
  see: [Hacking, Mesh combat]

- name: Mesh combat
  book: EP2
  aliases: [account shell, crash, glitch, mesh armor, denial of service]
  rules:
  - A local attack is an Infosec Test, at −30 without admin privileges, and opposed only if the target
    is shielded. A remote one is opposed by the firewall. There is no Fray.
  - A hit does DV 2d10, with 1d6 a superior and doubled on a critical, less mesh armor.
  - Each wound is −10. Software crashes at its Durability, and is corrupted at its Death Rating.
  - All but apps mend 1d10 damage a minute, and then a wound a minute.
  commands: [/hack intrude, /hack system glitches:True]
  readings:
  - Damage equal to the Wound Threshold wounds, as in any fight. An account shell's wounds count on
    that system alone, and an operating system's on its firewall and its defender.
  - The test to keep an attack quiet is made only while there is no alert. A remote attack that hits,
    or that the firewall notices, raises a passive one.
  - An infomorph NPC that defends a system runs on it, and is hit there, with its own Durability and
    mesh armor. A threat's printed mesh attack takes the place of DV 2d10.
  - A defender whose account shell crashes misses a turn. Glitches are off unless the GM turns them on.
  gm: ["What a hung process or lost memory costs.", Distributed infomorphs.]
  see: [Hacking]

- name: Mindware hacking
  book: EP2
  aliases: [brainhacking, forknapping, puppeteering, scorching, hacking a cyberbrain]
  rules:
  - A cyberbrain or an infomorph is a system of its own, and all Hacking Tests against it are −30.
  - Each move against its ego takes a Hacking Test. Enhanced Security is −10 more, and Copylock −30
    against copying.
  commands: ["/hack intrude system:Hex's cyberbrain"]
  readings:
  - It is a host. Breaking in from outside its PAN is flagged, since that takes a cable.
  - A stolen copy is a stored fork that only the GMs know of. A deleted ego keeps its sheet, and comes
    back by resleeving.
  - A stack whose feed was cut restores the sheet as it was then, with the stress of lack.
  - A puppeteer jams the morph, and its ego faces the stress of being puppeted. The ego can fight once
    a turn, and a win ends the hold. A puppet sock with no cyberbrain is reached from the PAN.
  gm: [Psychosurgery on a hacked ego., Defensive Mode and Auto-Erase.]
  see: [Hacking, Subversion]

- name: Consolidated hacking
  book: EP2
  aliases: [one-roll hack, quick hack, mass hacking]
  rules:
  - One Infosec Test takes an hour and 10 minutes an objective, or by brute force 2 turns an objective
    at −30. A mote is +10, a server −10, and several systems −10.
  - A success achieves all, 25% faster for each superior, and leaves a backdoor on a critical.
  - A plain failure achieves the first objective, and a worse one none. A critical failure is traced.
  commands: [/hack quick]
  readings:
  - A plain failure takes the whole timeframe. The backdoor is a user's, and hacking again is +30 here too.
  see: [Hacking]

- name: Research and tracking
  book: EP2
  aliases: [online research, searching the mesh, biometric search, tracing a mesh ID]
  rules:
  - Online research takes an hour, which the size of the data can halve or multiply by up to 20.
  - Tracing a mesh ID is instant, and −30 in privacy mode. Against false IDs it takes an hour, and
    Infosec opposes it. Infiltrate opposes tracking by biometrics.
  commands: [/hack research]
  readings:
  - Factors that change the time multiply. Digital Speed takes 25% off every task on the mesh.
  gm: ["What is found, and distance lag."]
  see: [Task actions]
