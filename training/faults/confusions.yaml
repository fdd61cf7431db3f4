# What learners write in place of the word on the left. A word listed twice is twice as likely.

prepositions:
  about: of of for on
  across: through in
  after: behind
  against: with to
  among: between
  as: like like
  at: in in in on on to to to for
  between: among
  by: with with from in on for of
  during: in for while
  for: to to to of of in on at about during since with
  from: of of of in by to at since for
  in: on on on at at at to to of into for with by
  into: to on at
  like: as
  of: for for from from in in to about on with with at by
  off: of
  on: in in in in at at to of for about with by from
  onto: in
  over: on
  since: from for
  through: by in
  to: at at in in in for for for on with of into
  until: to by
  with: to to by by of in on for at from

# Verbs that take their object directly, and the preposition that other languages give them.
direct_verbs:
  affect: on to
  answer: to on
  approach: to
  ask: to
  attack: on to
  attend: to in at
  call: to
  contact: with to
  discuss: about
  enter: in to into
  face: with
  follow: to
  help: to
  influence: on to
  join: to
  lack: of
  leave: from
  marry: with to
  meet: to
  mention: about
  need: of
  phone: to
  reach: to at
  tell: to
  thank: to
  touch: to
  visit: to in
  watch: at to

pronouns:
  he: him him his
  her: she she hers
  hers: her
  herself: her sheself
  him: he he he his
  himself: him hisself
  his: he him him
  i: me me my
  its: it it's it's
  me: i i my
  mine: my
  my: me me i mine
  myself: me
  our: us we ours
  ours: our
  ourselves: us ourself
  she: her
  their: they them there there they're theirs
  theirs: their
  them: they they their
  themselves: them themself theirselves
  they: them them their
  us: we we our
  we: us our
  your: you you you're yours
  yours: your
  yourself: you

others:
  ago: before
  all: every whole
  although: despite
  another: other other
  any: some no no
  anybody: nobody nobody somebody
  anyone: someone nobody nobody
  anything: nothing nothing something
  anywhere: nowhere
  because: for
  despite: although
  each: all
  either: too neither
  ever: never
  every: all
  everyone: all
  everything: all
  few: little
  fewer: less
  fun: funny
  good: well
  he's: his he
  high: big tall
  home: house
  how: what
  i'm: i am
  it's: its its it is
  job: work
  let's: lets
  little: few
  many: much much
  more: most
  most: more almost
  much: many many very
  no: not any
  not: no
  other: others others another another
  others: other
  she's: she
  so: such
  such: so
  tall: high
  than: then then that that as from of
  that: what what those
  that's: that
  then: than
  there's: theres it's
  these: this this
  they're: their there they
  this: these these
  those: that
  too: to to
  very: much
  we're: were we
  well: good
  what: that which how
  where: were which that
  which: who what what
  while: during
  who: which which what whom
  who's: whose
  whose: who's who which
  you're: your you

verbs:
  borrow: lend
  bring: take
  do: make make make
  earn: win
  give: make do
  go: do
  have: make do
  know: learn
  leave: live let
  lend: borrow
  lie: lay
  listen: hear
  live: leave
  look: see see watch
  lose: loose
  make: do do do
  meet: know
  miss: lose
  play: do
  raise: rise
  ride: drive
  rise: raise
  say: tell tell speak
  see: watch
  speak: talk say
  spend: pass
  take: make do
  talk: say
  teach: learn
  tell: say say
  watch: see
  wear: dress
