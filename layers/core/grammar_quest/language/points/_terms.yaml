# Patterns that several points share, or that one point uses several times. A term may use those above it.

# Parts of a clause
subject: {relation: nsubj nsubjpass csubj expl}
speaker: {relation: nsubj nsubjpass, word: i we}
hearer: {relation: nsubj nsubjpass, word: you}
object: {relation: dobj}
to: {tag: TO, relation: aux}
infinitive: {relation: xcomp, with: [to]}
marked_infinitive: {relation: xcomp, with: [{is: to, mark: yes}]}
finite: {verb: {tense: past present future}}
simple: {verb: {modal: none, perfect: no, continuous: no, passive: no}}
modal: {tag: MD, mark: yes}
quotation_mark: {word: "\" “ ” ‘ ’ ' « »", unless: [{tag: POS}]}
statement: {verb: {}, with: [subject], unless: [{with: [to]}], without: [quotation_mark]}

# Verbs
going_to: {word: going, verb: {continuous: yes}, with: [infinitive]}
have_got: {word: got, verb: {tense: present, modal: none, perfect: yes}}
used_to:
  lemma: use
  verb: {tense: past, passive: no, continuous: no, perfect: no}
  next: {word: to}
  with: [{relation: xcomp}]
  # In "the tool he used to open it", what was used is the noun before.
  unless: [{relation: acl acomp}, {relation: relcl, head: {lemma: key knife pen spoon thing tool}}]
motion_verb:
  lemma: >-
    blow bounce bring carry chase climb come crash crawl creep cross cycle dance dash dive drag drift drive
    drop escape fall float flow fly follow gallop get go head hike hop hurry jog jump kick lead leap lift
    march move paddle pass pour pull push race return ride rise roll row run rush sail send sink skate ski
    skip slide slip slither sneak speed squeeze step stroll swim swing take throw toss travel trip tumble
    waddle walk wander zoom

# Conditions and wishes
same_in_the_past:
  word: beat cost cut hit hurt let put quit read set shut
  without: [{relation: aux auxpass}]
if: {relation: mark, lemma: if unless, mark: yes, unless: [{next: {lemma: only}}, {previous: {lemma: as}}]}
condition:
  relation: advcl ccomp
  either:
    - with: [if]
    - {head: {tag: VB VBN}, with: [{relation: aux, word: had, next: subject}]}
    - {side: before, word: were, next: subject}
  unless: [{relation: ccomp, head: {lemma: ask know wonder see check mind}, side: after}]
unreal_result: {verb: {modal: would could might}}
if_only: {relation: mark, lemma: if, mark: yes, next: {lemma: only, mark: yes}}
unreal:
  either:
    - {is: condition, head: unreal_result}
    - {relation: ccomp, head: {lemma: wish}}
    - with: [if_only]

# Time
time_word:
  lemma: >-
    monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays
    saturdays sundays weekday weekend january february march april may june july august september october
    november december spring summer autumn fall winter morning afternoon evening night noon midday midnight
    dawn dusk sunrise sunset today tonight tomorrow yesterday o'clock am pm a.m. p.m. second minute
    minutes hour day week fortnight month year decade century moment time breakfast lunch dinner supper
    lunchtime dinnertime teatime bedtime birthday christmas easter halloween eve holiday future past
time:
  either:
    - time_word
    - {tag: CD, without: [{relation: det}, {lemma: of}]}
    - {ending: 1st 2nd 3rd 0th 1th 2th 3th 4th 5th 6th 7th 8th 9th 0s}
    - {word: first third, with: [{lemma: of, with: [time_word]}]}
    - {lemma: half quarter, with: [{lemma: past to}]}
of_time: {either: [{with: [{relation: pobj, is: time}]}, {next: {word: half, next: {word: past}}}]}
of_place:
  with:
    - relation: pobj
      unless:
        - time
        - {lemma: fire, without: [{relation: det}]}
        - lemma: >-
            addition advance case danger english fact foot french general hurry last least love order
            purpose spanish television trouble tv

# Must, might and can't
conduct:
  either:
    - relation: acomp attr advmod
      lemma: >-
        back brave calm careful careless early fair friendly gentle good honest kind late loud nice noisy
        patient polite punctual quick quiet respectful responsible rude silent still tidy
      unless: [{with: [{lemma: at}]}]
    - {relation: prep, lemma: on, with: [{lemma: time}]}
deadline:
  either:
    - {relation: prep, lemma: by at, is: of_time}
    - {relation: prep, lemma: before}
    - {relation: advcl, with: [{lemma: before}]}
    - {relation: npadvmod advmod, lemma: first tomorrow tonight}
anyone:
  relation: nsubj
  either:
    - {tag: NNS, without: [{relation: det poss}]}
    - with: [{relation: det predet, lemma: all every each}]
# What sets a rule apart from a guess: "be careful", "by six", "all drivers".
rule:
  either:
    - {lemma: be, with: [conduct], without: [{relation: nsubj, word: it that this he she}]}
    - {lemma: be, with: [{is: conduct, either: [{lemma: careful}, {with: [{lemma: more}]}]}]}
    - with: [deadline]
    - with: [anyone]
    - with: [{relation: advmod neg, lemma: always never}]
    - {verb: {modal: must, negated: yes}, with: [hearer]}
    - with: [{relation: advcl, with: [to], without: [{lemma: have}]}, hearer]
      without: [{relation: acomp, tag: JJ, unless: [{lemma: old tall}]}]
state:
  verb: {passive: no}
  either:
    - lemma: be belong cost earn feel hate hurt know like live love miss need own taste think want weigh
    - lemma: have
      with: [{relation: dobj, unless: [{lemma: ticket passport licence license permit permission visa}]}]
      without: [hearer]
present_guess:
  either:
    - verb: {continuous: yes}
    - {is: state, without: [speaker]}
    - {lemma: be, with: [speaker, {lemma: close near lost wrong mad crazy there}]}
    - {word: lost broken closed locked gone tired bored stuck hidden worried exhausted, tag: VBN}
  unless: [rule]
guess:
  verb: {question: no}
  unless: [{relation: ccomp, head: {lemma: wish}}, {with: [if_only]}, {is: unreal_result, with: [condition]}]
  either:
    - verb: {modal: must may might, perfect: yes}
    - verb: {modal: can could, perfect: yes, negated: yes}
    - {verb: {modal: could, perfect: yes}, without: [speaker, hearer]}
    - {verb: {modal: must}, is: present_guess}
    - {verb: {modal: might}, either: [state, present_guess]}
    - {verb: {modal: may}, is: present_guess, unless: [{with: [hearer], without: [{relation: acomp}]}]}
    - verb: {modal: can, negated: yes}
      is: present_guess
      either: [{lemma: be belong know}, {tag: VBG}]
    - verb: {modal: could, negated: no}
      is: present_guess
      either: [{lemma: be belong}, {tag: VBG}, {word: lost stuck}]
      unless: [condition]

# Adjectives
quality:
  tag: JJ VBN VBG NN
  relation: amod
  unless:
    - word: many much few several enough other same own next last first second third only whole such
material:
  relation: compound nmod amod
  word: >-
    brick cardboard chocolate cotton denim glass gold iron leather metal orange paper plastic rubber silk
    silver steel stone straw velvet wood wool
second_quality: {either: [quality, material], mark: yes}

# What mistakes are found at
# One that says where or when. Any other is dictated by its verb or adjective, and is vocabulary.
free_preposition:
  unless:
    - head:
        lemma: >-
          agree apply ask belong borrow care congratulate count dream focus hope insist invest listen pay
          participate search specialise specialize spend succeed suffer talk think translate
      unless: [{with: [time_word], unless: [{word: for}]}]
    - {head: {tag: JJ, relation: acomp}, word: at in on, unless: [of_time], with: [{tag: VBG}]}
tag_subject: {tag: PRP EX, next: {word: "?"}}
question_tag:
  either:
    - {previous: {word: ","}, next: {either: [tag_subject, {lemma: not, next: tag_subject}]}}
    - {is: tag_subject, previous: {lemma: not, previous: {previous: {word: ","}}}}
future_time:
  relation: advcl
  verb: {tense: present}
  with: [{word: when before after until as while once}]
  head: {either: [{verb: {tense: future}}, going_to, {tag: VB, without: [subject]}]}
reported: {relation: ccomp, verb: {}, head: {verb: {tense: past}}}
indirect_question:
  relation: ccomp
  verb: {question: no}
  either:
    - with: [{tag: WP WRB}]
    - with: [{word: if whether}]
    - with: [{with: [{tag: WDT WP WRB}]}]
after_degree:
  verb: {tense: none}
  with: [to]
  either:
    - head: {with: [{word: too enough}]}
    - head: {with: [{with: [{word: too enough}]}]}
    - head: {word: enough}
