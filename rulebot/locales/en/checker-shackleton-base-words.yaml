# How players speak of each rule's figures. docs/checker.md lists the keys. The glossary adds its synonyms.
scenery: Shackleton, Shackleton Base, base, phase, marker, reputation track/marker position
figures:
  points: {words: "points, VP, pts, score, totals, final scores/totals"}
  reputation: {words: "reputation, rep, reputation level/track/marker/points, on the reputation track"}
  track: {words: "track, score/VP/scoring track, points, VP, pts", units: "points, VP, pts"}
  projects: {things: "projects, funded projects, project cards", units: "points, VP, pts"}
  labs:
    things: labs, Laboratories
    words: astronauts, matching
    values: {0: empty}
    sorts:
      engineer: {words: Engineers, things: "Engineer/yellow lab/Laboratory/one"}
      technician: {words: Technicians, things: "Technician/Tech/red lab/Laboratory/one"}
      scientist: {words: Scientists, things: "Scientist/Science/blue lab/Laboratory/one"}
  corporations: {things: "corporations, corporation scoring, To Mars, Mars, Space Robotics", units: "points, VP, pts"}
  printed: {words: "goal, objective", units: "points, VP, pts"}
  tier:
    values: {easy: easy/easiest goal/objective, middle: middle/medium goal/objective, hard: hard/hardest goal/objective}
  second: {"yes": second, "no": first}
  domes: {words: Domes}
  workshops: {words: "Workshops, Engineer Workshop"}
  laboratories: {words: "labs, Laboratories"}
  headquarters: {"yes": "Headquarters, HQ", counted: "yes"}
  credits: {words: "credits, can pay, can only pay"}
  upkeep: {words: "upkeep, maintenance, bill, owe, owing, due, has/have/needs/need to pay, must pay", units: credits}
  short: {words: "short, short by, missing, lacks", units: credits}
  loss: {words: "lose, losing, drop, lost", units: reputation}
  size: {words: "size, total size"}
  neutral: {words: "neutral Domes, neutral"}
  damaged: {words: "size, total size"}
  sky_watch: {words: "Sky Watch, step, Sky Watch step/track"}
rules:
  winner:
    scenery: >-
      final scoring, after final scoring, after the final scoring/count, everything counted/added/included, counted, all
      scoring, after all scoring, left, left over, leftover, spare, all in, after round 3/three, all bonuses included,
      everything added up, after counting/adding everything, final count
    aside: credits, Titanium, Rare Earth
    unread: plus
  labs:
    topic: labs, Laboratories
    how_many: points, VP, score, worth
    gives: labs, Laboratories, give, earn, bring, final scoring
    scenery: >-
      contain, containing, house, housing, inside, final scoring, type, colour, color, right/correct/own/matching
      type/colour, staffed, staffed by, occupied by, filled with, the matching, appropriate, proper, full with
    glue: matching, correct
    bare: labs
  final:
    topic: track, before final scoring, before the final scoring
    alone: final score/total, total score, end up with, finish with/on, total, end with/on
    who: wins, won, winner
    gives: points, VP, score
    scenery: >-
      contain, containing, house, housing, inside, final scoring, type, right/correct/own/matching type/colour, funded,
      earns, scores, staffed, correct type, gains, receives, adds,  nothing from
    glue: matching, correct, funded
    figures:
      reputation: {words: "reputation, rep, reputation level/track", unclear: "final score/total, after final scoring"}
      damaged: {}
      sky_watch: {}
    how_many: in total, altogether, overall
  goal-bonus:
    topic: goal, objective
    how_many: extra, bonus, additional, add, on top
    gives: points, VP, reputation, goal, objective, give, earn, score, claiming, claim
    scenery: >-
      claim, claiming, claimed, complete, corporation, corporate, space, about to, wants, achieves, fulfils, meets,
      completed, level
    bare: reputation
    aside: points, VP, round
  goal:
    topic: goal, objective
    how_many: points, VP, score
    gives: goal, objective, earn, claiming, claim
    scenery: claim, claiming, claimed, complete, corporation, corporate, claimant, space
    figures: {printed: {words: "worth, printed, points, VP, pts"}}
    aside: round
  upkeep:
    topic: upkeep, maintenance
    how_many: pay, owe, cost, credits, bill, due
    alone: upkeep, maintenance, maintenance cost
    gives: round, Maintenance phase
    scenery: >-
      built, build, structures, buildings, sitting, working, staffed, Maintenance phase, any, inside, level, in the
      crater, placed, housed, staffed by
    absent: discount, other structures/buildings
    aside: round
    figures:
      engineers:
        words: Engineers
        values: {0: "empty, unstaffed"}
        requires: Workshop, Engineer Workshop
        unclear: in/on a/the/her/his/my/their Dome/lab/Laboratory/HQ/Headquarters/base, in Domes/labs/Laboratories
  unpaid-upkeep:
    topic: upkeep, maintenance, short, owe, pay
    how_many: lose, lost, cost, docked
    gives: points, VP, shortfall, unpaid upkeep, debt
    scenery: >-
      left, cannot/cant pay, can t pay, pay, Maintenance phase, on hand, level, comes to, on the track
    bare: credits
    figures: {points: {words: "points, VP, pts"}}
    aside: round
  reputation-floor:
    topic: lose, losing, lost, drop
    how_many: lose, lost, cost, docked
    gives: points, VP
    scenery: left, must, needs, forced, card, effect, makes, him, level, on the track, is forced to, her
    bare: reputation
    aside: round
  crater:
    topic: row, line
    who: astronaut, gets, takes, receives, collects, keeps, claims
    scenery: >-
      crater, astronaut, Maintenance, Maintenance phase, structures, buildings, adding/add up to, totalling, totaling,
      built
    aside: round
  asteroid:
    topic: asteroid
    how_many: lose, lost, cost
    gives: points, VP, asteroid
    scenery: hit, damage, damaged, structures, sectors, strikes
