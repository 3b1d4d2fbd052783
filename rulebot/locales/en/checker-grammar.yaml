# The grammar of sums. A list is comma-separated, and "in her/his site" stands for both phrases.
# A word that is in no list, here or in the game's own words, withholds the verdict. So list a word as a filler only
# if it cannot change a figure.
endings: [[ies, "y"], [s, ""], [e, ""], [s, ""]]
plural: s
head: -1  # which word of a compound noun takes the plural
abbreviations: {U.S.A: USA, U.S: US, E.U: EU, vs: vs, pts: pts}
accented: {}
also_names: [will, may, mark, bill, max]
player: player  # with a number or a letter, it makes a name
numbers:
  {zero: 0, nil: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
   eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   hundred: 100}
number_joiners: {100: and}  # the word that may come before a part smaller than this
ordinal_endings: [st, nd, rd, th]
ordinals: {1: "first, top, highest", 2: second, 3: third, 4: fourth, 0: "last, bottom, lowest"}
points: points, pts, VP, victory points, score
aside: players, player game, game of
winner:
  who: >-
    wins, win, won, winner, winning, takes it, take it, takes/take/took the game/win/victory, comes out on top/ahead,
    victor, champion, gets/claims the win/victory, finishes/comes/came first, takes/gets the crown
  gives: tie, tiebreak, tiebreaker, points
  scenery: lead, in the lead, for first place, for first, for the win, at the top, on top
words:
  who: >-
    who, whos, whose, which player/one/power/faction/side, which of them/us, which of the two, winner is, which
    colour/color/of the three
  how_many: how many, how much, what, whats, how do/does/are/is, calculate, work out, how big
  if: if, when, given, given that, assuming, suppose, supposing, say
  and: and, as well as, along with, together with, alongside
  comma: but, while, whereas, then, followed by, vs, versus, against, though, although, so, where, because, since, yet
  plus: plus
  more: more
  than: than
  nor: nor
  or: or
  "yes": "yes, yeah, yep"
  not: not, no, without, never, isn/aren/doesn/don/didn/hasn/haven/wasn/hadn t, isnt, doesnt, dont, didnt, hasnt, arent
  none: none, neither, nothing, neither/none of them/us, neither player/one, neither/none of the two/three/tied
  nobody: nobody, no one, noone, no player
  no_other: nobody else, no one else, no other player
  rest: the others, the rest, everyone else, everybody else, the other two/three, the other players/player
  both: both, both of them/us, the two, the two of them/us, both players
  all: all, everyone, everybody, all three/four, all three/four of them/us, all of them/us, three/four way, all players
  they: they
  each: each, apiece, each of them/us, a piece, each one, in each
  respectively: respectively, in that order, resp
  tie: tie, tied, ties, level, draw, drew, drawn, dead even, are even
  also: too, also, as well, likewise, so does/did/has/is
  another: another, the other, other, the other one, another one
  above: above, ahead of, higher than, higher, higher up, higher up than, in front of, further up than
  below: below, behind, lower than, lower
  pronoun: he, she
  possessive: s
  me: i, i m/ve/d, im, ive, me
  name: >-
    red, blue, green, yellow, purple, orange, white, pink, grey, gray, brown, teal, you, wife, husband, brother,
    sister, friend, dad, mum, mom, son, daughter, opponent, partner, girlfriend, boyfriend
  article: a, an, a single
  of: of, from, worth, for, valued, valued at
  in: in, on, at, into
  the: the, his, her, their, my, its, our, this, that, those, these, your
  with: with
  to: to
  only: only, just
  alias: as, playing as, plays as, is playing, am playing, is playing as
  glue: final, total, tokens, token, built, counters
  filler: >-
    is, are, was, were, be, been, being, am, has, have, had, having, does, do, did, got, gets, get, getting, holds,
    hold, holding, held, owns, own, ends, end, ended, ending, finishes, finish, finished, finishing, sits, sitting, sat,
    stands, standing, scored, scores, scoring, plays, played, playing, play, reached, reaches, comes, came, went, goes,
    going, ends/ended/end up, wound up, there, here, it, them, we, we re/ve, they re/ve, re, ve, there/it/that/here s,
    he/she s, which, who has/had/is/holds/still/was, who each/both/all, still, now, already, currently, exactly,
    overall, altogether, in total, in all, all told, game, game over, match, game is/s over, done, ok, okay, please,
    thanks, hi, hey, well, quick, question, result, results, between, among, tonight, today, right now, so far, at the
    end, the most, the fewest, the least, nothing else, and nothing else, that s all, s got, actually, really, would,
    will, d, ll, tell me/us, what if, what about, how about, sorry, instead, out, as follows, anyway, this time, help,
    totals, totalled, totaled, tallied, tally, racked up, managed, made, landed, lands, closed, closes, wrapped up, ends
    on, finished up, boasts, carries, possesses, remains, remain, stays, is at, he d, we d, just finished, settle,
    argument, arguing, debate, situation, example, for example, last night, at this point, at the moment, in the end,
    eventually, finally, as for, meanwhile, for her/his part, precisely, one question, a question, table, hello, thank
    you, endgame, end of, who was/are/were/have/ended/finished, who s on/at, stood, kept, keeps, this round, her/his/my
    turn, shows, showing, posts, posted, clocks, records, amassed, accumulated, collected, earned, notched, wound, winds
    up, came in, finishing on, let s say, imagine, turns out, it turns out, everything, counted, added up, totted up,
    summed, current, available, of course, simply, again, by the way, in turn, comes to, amounts to, flat, even, on the
    dot, in which, guys, folks, friends, scoreboard, standings, to his/her name, himself, herself, itself, s on/at,
    stand, sit, lie, lies, after everything, after all, after counting/scoring, after the game/count, once everything
  unread: >-
    less, fewer, minus, by, half, double, twice, times, extra, before, after, except, unless, until, per, every,
    between them/us, among them, together, combined, lose, loses, lost, losing, add, adds, added, subtract, needs, need,
    gains, gain, gained, steals, stole, spends, spent, forgot, maybe, about, around, almost, nearly, at least/most, up,
    down, ahead, penalty, bonus, house, variant, expansion, solo, team, teams, not sure, don t know, same, some, how,
    why, can, could, should, must, wrong, rule, rules, is/was over, used to, from the bottom, bottom up, reverse, prior,
    going into, heading into, pending, without counting/adding, excluding, apart from, pre, midgame, halfway, so far
    without
# Words that mean something else, or nothing, in the part of a sentence that asks.
asking:
  filler: >-
    s, should, everyone, everybody, he, she, they, us, all, of them, the two, then,
    can, must, need to, needs to, up, this round, for that, that, again, how, both, give, gives, earn, earns, receive,
    receives, collect, collects, take, takes, yield, yields, bring, brings, net, nets, come to, comes to, add up to,
    awarded, from it/them/this/that, for it/them/this, everything, here, exactly, one, between them, together, combined,
    of the three
  asks_other: left, ends/end up, has/have now, have at the end, over
  asks_each: each, each one, each player/power/side, for each
