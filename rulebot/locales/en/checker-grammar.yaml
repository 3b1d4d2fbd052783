# The grammar of sums. A list is comma-separated, and "in her/his site" stands for both phrases.
# A word that is in no list, here or in the game's own words, withholds the verdict where it sits on a figure. A filler
# never does, so list a word as one only if it cannot change a figure.
endings: [[ies, "y"], [s, ""], [e, ""], [s, ""]]
conjugations: {e: es ed ing, "y": ys yed ying ies ied, "": s es ed ing}  # of a verb marked ~, by its ending
sounds: [[ph, f], ['(.)\1', '\1']]  # spellings that sound the same
winning: [won, winner, winning, victor, champion]  # make a question of "who is" and "who has"
relatives: []  # ask nothing where they lack their accent
money: money  # what a currency sign stands for
plus: plus  # and a plus sign
shortened: [rep, inf, maj]  # their full stop ends no sentence before a number
plural: s
head: -1  # which word of a compound noun takes the plural
abbreviations: {U.S.A: USA, U.S: US, E.U: EU, vs: vs, pts: pts, w/o: without, w/: with}
accented: {}
also_names: [will, may, mark, bill, max, rob, chuck, drew, nick, pat, buddy, guy]
player: player  # with a number or a letter, it makes a name
numbers:
  {zero: 0, nil: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
   eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   hundred: 100}
number_joiners: {100: and}  # the word that may come before a part smaller than this
ordinal_endings: [st, nd, rd, th]
ordinals: {1: "first, top, highest", 2: second, 3: third, 4: fourth, 0: "last, bottom, lowest"}
own_tie: []  # verbs that make the speaker one of the tied
multiples: {triple: 3}  # how many players a word for "all" stands for, where it holds no number
apiece: [of, in, "on"]  # may lead from several things to the number that each of them has
# These show that the number is that of them all together.
totals: total, totals, totalling, totaling, totalled, totaled, altogether, overall, in all, add~ up, sum~, come~ to
points: points, pts, VP, victory points, score
aside: players, player game, game of
winner:
  who: >-
    wins, win, won, winner, winning, takes it, take it, takes/take/took the game/win/victory, comes out on top/ahead,
    victor, champion, gets/claims the win/victory, finishes/comes/came first, takes/gets the crown, takes/gets/took/got
    the w/dub/title/trophy/prize, gets/got it, took it, is/comes/came/ends/ended ahead, came/ends/ended out on
    top/ahead, ends/ended up on top, on top, prevails, prevailed, triumphs, victorious, champ, winners, wins out,
    finished first, gets/got/takes/took first place, takes/took it home, takes/took home the win, edges/edged it, nicks
    it, clinches/clinched it, got the win, crowned, goes the win, the w, shared win/victory, share the win/victory, gets
    the game/nod, get/gets the win, win~, goes to, beats who/whom, takes/took the cake, finishes/finished on top,
    walks/walked away with it, walks/walked away with the win, goes/went home with the win, comes/came in first,
    claims/takes/gets/wins/took the throne/crown, king, queen, new king/queen/ruler, rules, ruler, takes/took/gets/got
    first, a tie/draw, share it, share the game, shared, share, a shared win/victory, split the win/victory, taking,
    taking it, taking the game/win, getting the win
  gives: >-
    tie, tiebreak, tiebreaker, points, game, match, whole thing, overall, on points, on the tiebreak/tiebreaker, on
    tiebreak/tiebreaker/tiebreaks/tiebreakers, tie break/breaker, declared, outright, in that case, in this case, this
    one, thing, rightful, actual, real, official, officially, technically
  alone: >-
    happens, happen, now, result, outcome, verdict, ruling, winner, resolved, resolve, settled, broken, break, decided,
    call, end
  scenery: lead, in the lead, for first place, for first, for the win, at the top, on top
words:
  who: >-
    who, whos, whose, which player/one/power/faction/side, which of them/us, which of the two, winner is, which
    colour/color, which of the three, which wins/won, what s/is the winner
  how_many: >-
    how many, how much, what, whats, how do/does/are/is, calculate, work out, how big, add it/this/these/them up, add it
    all up, total/tot it/this up
  if: if, when, given, given that, assuming, suppose, supposing, say
  and: and, as well as, along with, together with, alongside, n, nd
  comma: >-
    but, while, whereas, then, followed by, though, although, so, where, because, since, yet, however, also then, after
    that, compared to/with, as opposed to, and then, but then
  plus: plus
  more: more, greater, bigger, better, larger
  than: than
  nor: nor
  or: or
  "yes": "yes, yeah, yep"
  not: >-
    not, no, without, never, isn/aren/doesn/don/didn/hasn/haven/wasn/hadn t, isnt, doesnt, dont, didnt, hasnt, arent,
    havent, wasnt, werent, hadnt, weren t, aint, ain t
  none: >-
    none, neither, nothing, neither/none of them/us, neither player/one, neither/none of the two/three/tied, zilch,
    nada, zip, none at all, neither of whom, neither side
  nobody: nobody, no one, noone, no player, by anyone/anybody/nobody, by no one
  no_other: nobody else, no one else, no other player
  rest: the others, the rest, everyone else, everybody else, the other two/three, the other players/player
  both: >-
    both, both of them/us, the two, the two of them/us, both players, the pair, the pair of them/us, both sides, the 2
    of them/us, both of whom, both of you, two way, two of us/them, two players on/with/at/tied
  all: >-
    all, everyone, everybody, all three/four, all three/four of them/us, all of them/us, three/four way, all players,
    all 3/4, all 3/4 of them/us, all three/four/3/4 players, 3/4 way, triple, the three/four of us/them, every player,
    three/four of us/them, three/four players on/with/at/tied
  they: they
  each: >-
    each, apiece, each of them/us, a piece, each one, in each, ea, per player/person, each player, a head, each of whom
  respectively: respectively, in that order, resp
  tie: >-
    tie, tied, ties, level, draw, drew, drawn, dead even, are even, deadlocked, deadlock, dead heat, neck and neck, all
    square, tying, equal, were/still even, dead level, level pegging, joint, same score/points/total, the same
    score/points/total, knotted, knotted up, locked, even on, are/re even, a wash, inseparable, deadlock~, can t be
    separated/split, cant/cannot be separated/split, share/shared/sharing first place, share/shared/sharing the lead,
    share/shared/sharing the top spot/score
  also: >-
    too, also, as well, likewise, so does/did/has/is, either, the same, same, ditto, so do/am/have, same for, same goes
    for, identical, equally, as does/did/has/is/do
  another: another, the other, other, the other one, another one
  above: >-
    above, ahead of, higher than, higher, higher up, higher up than, in front of, further up than,
    goes/go/went/comes/plays/is/was before, goes/went/is ahead, further up, earlier than, precedes, outranks, over
  below: >-
    below, behind, lower than, lower, goes/go/went/comes/plays after, further down, further down than, later than,
    under, underneath, beneath, lower down, lower down than
  pronoun: he, she, he/she s, he/she d, hes, shes, hers, his is/was
  possessive: s
  me: i, i m/ve/d, im, ive, me, myself, mine
  name: >-
    red, blue, green, yellow, purple, orange, white, pink, grey, gray, brown, teal, you, wife, husband, brother, sister,
    friend, dad, mum, mom, son, daughter, opponent, partner, girlfriend, boyfriend, black, mate, buddy, cousin, uncle,
    aunt, grandma, grandpa, kid, roommate, flatmate, neighbour, neighbor, mother, father, gf, bf, hubby, bro in law,
    brother/sister in law, nephew, niece, violet, cyan, gold, silver
  article: a, an, a single
  of: of, from, worth, for, valued, valued at
  in: in, on, at, into
  the: the, their, its, our, this, that, those, these, your, ur, yer
  with: with, w
  to: to
  only: only, just
  alias: as, playing as, plays as, is playing, am playing, is playing as
  glue: final, total, tokens, token, built, counters
  including: counting, counting in, factoring in
  has_it: has/had/holds it, s got it
  filler: >-
    is, are, was, were, be, been, being, am, has, have, had, having, got, gets, get, getting, holds, hold, holding,
    held, owns, own, ends, end, ended, ending, finishes, finish, finished, finishing, sits, sitting, sat, stands,
    standing, scored, scores, scoring, plays, played, playing, play, reached, reaches, comes, came, went, goes, going,
    ends/ended/end up, wound up, there, here, it, them, we, we re/ve, they re/ve, re, ve, there/it/that/here s, which,
    who has/had/is/holds/still/was, who each/both/all, still, now, already, currently, exactly, overall, altogether, in
    total, in all, all told, game, game over, match, game is/s over, done, ok, okay, please, thanks, hi, hey, well,
    quick, question, result, results, between, among, tonight, today, right now, so far, at the end, the most, the
    fewest, the least, nothing else, and nothing else, that s all, s got, really, would, will, d, ll, tell me/us, what
    if, what about, how about, instead, out, as follows, anyway, this time, help, totals, totalled, totaled, tallied,
    tally, racked up, managed, made, landed, lands, closed, closes, wrapped up, ends on, finished up, boasts, carries,
    possesses, remains, remain, stays, is at, we d, just finished, settle, argument, arguing, debate, situation,
    example, for example, last night, at this point, at the moment, in the end, eventually, finally, as for, meanwhile,
    for her/his part, precisely, one question, a question, table, hello, thank you, endgame, end of, who
    was/are/were/have/ended/finished, who s on/at, stood, kept, keeps, this round, her/his/my turn, shows, showing,
    posts, posted, clocks, records, amassed, accumulated, collected, earned, notched, wound, winds up, came in,
    finishing on, let s say, imagine, turns out, it turns out, everything, counted, added up, totted up, summed,
    current, available, of course, simply, again, by the way, in turn, comes to, amounts to, flat, on the dot, in which,
    guys, folks, friends, scoreboard, standings, to his/her name, himself, herself, itself, s on/at, stand, sit, lie,
    lies, after everything, after all, after counting/scoring, after the game/count, once everything, score~, tally~,
    total~, finish~, end~, close~, land~, reach~, manage~, rack~ up, notch~ up, clock~, clock~ in at, post~, record~,
    amass~, accumulate~, collect~, earn~, bag~, bagged, nab~, nabbed, grab~, grabbed, snag~, snagged, secure~, achieve~,
    obtain~, hit, hits, count~, count~ up, own~, possess~, keep~, retain~, remain~, stay~, show~, sport~, carry~,
    control~, wrap~ up, wrapped, put up, puts up, pull~ in, come/came/comes in at/with, made it to, got/get/gets to, got
    up to, climbed to, came to, come to, adds/added up to, works/worked out to/at, is/s/are/was/were sitting on/at,
    gotten, lol, lmao, haha, hah, omg, ugh, hmm, um, uh, er, erm, yo, dude, bro, man, bruh, pls, plz, thx, ty, cheers,
    btw, fyi, tbh, basically, literally, honestly, apparently, right, alright, all right, oh, ah, wow, sooo, soo, good
    evening/morning, evening, hiya, howdy, greetings, dear, rulebot, bot, kindly, many thanks, thanks in advance, thanks
    a lot, help me/us, help me/us out, need help, need a ruling, ruling, settle this, settle it, settle this for us,
    settle a/an bet/argument/debate/dispute, settle something, can/could you tell me/us, can/could you help, can/could
    you help me/us, can/could you settle this/it, would you tell me/us, can/could you confirm/check, i d like to know, i
    would like to know, we d/would like to know, i/we want/need to know, i m wondering, i was wondering, wondering, i
    have a question, quick one, quick q, q, just checking, just to check/confirm, to confirm, sanity check, we can t
    agree, we cant/cannot agree, can t agree, cant agree, we disagree, dispute, close one, close/tight/great/good/long
    game, tight one, photo finish, nail biter, nailbiter, game night, first game, our first game, yesterday, this
    evening/afternoon/morning, earlier, when the dust settled, after/once the dust settled, when all was said and done,
    all said and done, all done, at game end, at the end of the game, game s over, is/was over, all in, all counted, all
    tallied, after tallying, after tallying/adding/counting up, after adding/counting/tallying everything/it up, after
    adding it all up, tallies, scoresheet, score sheet/pad, scorepad, as it stands, as things stand, at present,
    presently, ultimately, evidently, obviously, clearly, definitely, of her/his/their/my own, a whopping, a measly, a
    mere, a grand total of, a total of, grand, whopping, measly, merely, solid, respectable, nice, lovely, poor, good
    old, young, little, on the other hand, for the record, in our game, in hand, under her/his belt, even though, dead
    on, on the nose, bang on, no less, turned out, as it happens, happens to, looks like, it seems, numbers, figures,
    stats, details, breakdown, here are, following, checked, we checked, looking at, regarding, in terms of, when it
    comes to, as to, wise, tiebreak, tiebreaker, tiebreaks, tiebreakers, tie break/breaker/breakers, for the
    tiebreak/tiebreaker, gg, ggs, any, anything, at all, whatsoever, or is it a tie/draw, or is it shared, or is it a
    shared win/victory, or do they/we share, or do they/we share it, or do they/we share the win/victory, or do they/we
    tie, or a tie/draw, or tie/draw, or shared, if anyone, and why, and how, then what, cover~, occupy~, place~, rank~,
    come, bring~, brought, pick~ up, tot~ up, gather~, boast~, claim~, list~, seem~, appear~, happen~ to, turn~ out,
    shake~ out, shook out, break~ down, broke down, look~, look~ like, read, reads, says, said, gave us, gives us,
    leaves, leaving, we got, is/are as follows, of them, whom, where it stands, at game s end, by the end, by the end of
    the game, by game end, after the dust settled, all the way up, way up, way back, down at/on, up at/on, back on/at,
    somehow, sadly, unfortunately, luckily, funnily enough, amazingly, believe it or not, get this, guess what, weirdly,
    crazy, wild, insane, super, very, pretty, big, huge, epic, close, tight, finale, lads, mates, gang, y all, anyhow,
    anyways, also note, note, note that, nb, ps, for reference, for context, for what it s worth, fwiw, if it/that
    matters/helps, in case it/that matters/helps, if relevant, i know, we know, we think, he/she says/thinks he/she
    won/wins, need a, need a/some help/hand, came/comes down to, even after, even so, even then, even with, we need a,
    way, much, far, lots, a lot, a bit, slightly, plenty, loads, heaps, held/owned/claimed/taken/controlled/possessed
    by, is/was held by, who only/also/just/already/got/scored/holds/owns/controls/sits/came/happens/currently, who s
    got, in the hands of, in possession of, the one with, the one who has/holds/had/got, the one holding, reading,
    running, listing, after the final/last count/tally, after the count/tally, after final count/tally, after the end,
    after we counted/tallied/scored, after we added it all up, after we added everything up, do me/us a favour/favor
  versus: vs, v, versus, against
  his: his, her
  my: my
  does: does, did, do
  correction: >-
    sorry, actually, i mean, i meant, wait, oops, or rather, rather, scratch that, correction, my bad, make that, hang
    on, no wait
  tie_with: >-
    same score/points/total/VP as, the same score/points/total/VP as, as many points/VP as, the same number of points
    as, matched, matches, matching, equalled, equaled, equals
  like: just like, just as, same as
  unread: >-
    less, fewer, minus, by, half, double, twice, times, extra, before, after, except, unless, until, per, every, between
    them/us, among them, together, combined, lose, loses, lost, losing, add, adds, added, subtract, needs, need, gains,
    gain, gained, steals, stole, spends, spent, forgot, maybe, about, around, almost, nearly, at least/most, up, down,
    ahead, penalty, bonus, house, variant, expansion, solo, team, teams, not sure, don t know, same, some, how, why,
    can, could, should, must, wrong, rule, rules, used to, from the bottom, bottom up, reverse, prior, going into,
    heading into, pending, without counting/adding, excluding, apart from, pre, midgame, halfway, so far without, short
    of, shy, off, back, away, adrift, clear, trail~, beat~, within, margin, gap, difference, deficit, lead of/by, leads
    by, more than, swap~, swapped, other way round/around, vice versa, backwards, either way, i think, i guess,
    probably, perhaps, roughly, approximately, ish, or so, last game/time/week, previous/other game, yet to, still to,
    still has/have to, haven/hasn t counted/scored/added, not yet, cheat~, forfeit~, concede~, quit, disqualified,
    handicap, lowest score wins, would have/ve, is/was over by, all but, in all but
# Words that mean something else, or nothing, in the part of a sentence that asks.
asking:
  filler: >-
    s, should, everyone, everybody, he, she, they, us, all, of them, the two, then, can, must, need to, needs to, up,
    this round, for that, that, again, how, both, give, gives, earn, earns, receive, receives, collect, collects, take,
    takes, yield, yields, bring, brings, net, nets, come to, comes to, add up to, awarded, from it/them/this/that, for
    it/them/this, everything, here, exactly, one, between them, together, combined, of the three, actually, really,
    even, the hell/heck, on earth, did, does, supposed to, meant to, going to, gonna, have/has to, for
    me/him/her/them/us, out of it/this/that, off it/them/that, in that/this case, of us, as a result, so, thereby,
    according to the rules, by the rules, per the rules, say, end/ends up
    getting/gaining/paying/scoring/losing/receiving, wind/winds up getting/paying, be, we, left to pay, looking at, in
    the end, after all, hell, would ve, should ve
  asks_other: left, ends/end up, has/have now, have at the end, over
  asks_each: each, each one, each player/power/side, for each
# For the open reading. "rob*" stands for every word that starts so.
verb_endings: [ed, ing, ly]  # of a word that is no name
open:
  # Words that may change a sum wherever they stand.
  warnings: >-
    cannot, cant, wont, couldn*, shouldn*, wouldn*, lack*, miss*, fail*, exclud*, ignor*, omit*, skip*, forg*,
    overlook*, uncount*, unscor*, unfinish*, incomplete, mistak*, error*, miscount*, recount*, correct*, revis*,
    adjust*, deduct*, dock*, penal*, fine, fined, subtract*, multipl*, divid*, tripl*, doubl*, halv*, square*, percent*,
    dozen*, couple, few, several, something, odd, thousand*, los*, drop*, fell, fall*, sank, slip*, rose, ris*, rais*,
    increas*, decreas*, reduc*, boost*, improv*, jump*, climb*, mov*, overt*, surpass*, exceed*, outscor*, outd*, pip*,
    edg*, catch*, caught, lag*, lead*, led, chas*, short*, steal*, stol*, rob*, swip*, pinch*, snatch*, take*, taking,
    took, give*, gave, giving, hand*, pass*, trad*, sell*, sold, buy*, bought, pay*, paid, spen*, owe*, owing, borrow*,
    lend*, lent, discard*, remov*, destroy*, demolish*, eliminat*, kill*, dead, damag*, cancel*, void*, block*, exil*,
    retreat*, withdr*, return*, resign*, surrender*, left, remain*, await*, outstanding, expect*, hop*, want*, wish*,
    plan*, might, may, if, whether, estimat*, guess*, suppos*, predict*, project*, potential*, possibl*, likely, unsure,
    unknown, hidden, secret*, tomorrow, later, next, soon, previous*, former*, original*, initial*, start*, began,
    begin*, ago, mid*, early, temporar*, provisional*, interim, partial*, addition*, further, bonus*, includ*, already,
    ability, abilities, effect*, special, discount*, free, low*, fewest, least, small*, worst, worse, revers*, invert*,
    opposite, different*, mismatch*, instead, otherwise, apart, besides, aside, homebrew, custom, coop*, allian*, box,
    reserve*, supply, deck, pile, negative, average, near*, approach*
  # Words under `unread` that do so only beside a figure.
  mild: >-
    up, about, around, can, could, should, must, how, why, some, off, back, after, by, rule, rules, need, needs, house,
    together, not sure, don t know, i think, i guess, wrong, every, times, down, between us, clear, away, more
  # With a negation, these say that the figures are not final.
  counting: >-
    count*, scor*, add*, tall*, total*, finish*, final*, end*, done, over, yet, includ*, appl*, true, right, real*, use*
  # Verbs that lead to a player's opinion.
  claims: >-
    say*, said, think*, thought, claims, claiming, insist*, reckon*, swear*, swore, believ*, argu*, maintain*,
    convinced, sure, feels, celebrat*
  # What such an opinion may be.
  victory: >-
    win*, won, victor*, champ*, beat*, should, must
  # Words that ask for the sum, whatever its rule.
  requests: >-
    win, wins, won, winner*, tiebreak*, verdict, ruling, result*, settle, decide, calculate, compute, confirm, haul,
    payout, damage, math, maths, tally, pls, please, plz, help, bragging, glory, honours, honors, laurels, spoils,
    correct, right, dibs
  # With a negation, these say only that the players are at a loss.
  puzzled: >-
    decid*, agree*, know*, sure, certain, clear, figur*, remember*, recall*, idea, clue, believ*, understand*, tell
  # Words that show a question to be about something else.
  other_questions: >-
    runner*, margin, far, long, often, when, where, round*, turn*, rank*, order, place, podium, best, most, max*, min*,
    limit*, allow*, legal*, mean*, exist*, deal*, shuffl*, clean*, cheat*, keep*, kept, value, cost*, price, sav*,
    spar*, avoid*, wast*, refund*
  # These ask for what a player is left with.
  having: have, has, left, end*, finish*, remain*, now, on
  # Said of a player, these give a gap with no number.
  comparing: more, up, down, clear, back, off, away
