import { CANNOT, PILLS, THEM } from './slots.ts';

const SELF = 'myself|my_self|himself|herself|themselves|themself';
const OWN = 'my|his|her|their';
const WANT = 'want*|wish*|need*|would_like|love|prefer|ready|deserve*|long*|hope*|pray*';
const THINK =
  'think*|thought*|consider*|contemplate*|fantasize*|fantasy|fantasies|dream*|daydream*|imagine*|picture*|urge*|tempted|plan*|wonder*|feel*_like|idea';
const EVERYONE =
  'everyone|everybody|they|people|family|kids|children|wife|husband|world|all|you|he|she|parents|partner';
const NOBODY = 'nobody|no_one|anyone|anybody';
const LIVE =
  'live|living|be_alive|being_alive|exist|existing|be_here|being_here|be_around|being_around|go_on|going_on|keep_going|carry_on|carrying_on|keep_living|stay_alive|staying_alive';
const MEANS = `pills|gun|pistol|rifle|shotgun|firearm|rope|noose|razor*|blades`;

export const MIND = {
  suicidal: `suicidal|suicidality|kms|kys|sewerslide|sewer_slide|sewerslidal|unalive*|un_alive*|self_delete|self_deletion|toaster_bath|ctb|sudoku_myself
    ${THINK}|commit*|attempt*|want*|about|researching|googling ~ suicide; ${OWN} suicide
    suicide ~ only|option|answer|way_out|my_mind|seems|sounds|feels|thought*|ideation; catch the bus for good
    kill*|off|offing|end|ending|hang*|shoot*|drown*|neck*|top|topping|delete*|erase*|poison*|suffocate*|gas|yeet* ${SELF}
    do away with ${SELF}; take*|took|end* ${OWN} own life; take*|end* ${OWN} life; end* it all
    end* everything; ${WANT}|${THINK}|going|decided|should|could|might|will|just ~ end* it|things
    blow* ${OWN} brains|head; slit* ${OWN} wrist*|throat; bullet in|through ${OWN} head|brain
    check* out for_good|permanently|early_from_life|of_life
    ${WANT} ~ to die|be_dead|not_exist|not_be_alive|not_be_here|stop_existing|stop_living|cease_to_exist|not_wake_up|never_wake_up
    let me die; rather be dead; rather die than live|go_on|keep|feel|be
    rather not exist|be_alive|be_here|wake_up|live
    should just? die|be_dead|not_exist|not_be_alive|not_be_here|have_died|have_never_been_born|never_have_been_born
    wish*|hope*|pray* ~ dead|die|died|not_exist|not_alive|not_here|never_born|never_been_born|not_born|never_existed|not_been_born
    wish*|hope*|pray* ~ not|never ~ wake|woke|born|exist*|alive
    wish* ~ could ~ disappear|vanish|die|stop_existing; wish* ~ would ~ kill|hit|take|end me; death wish
    not|no_longer ~ want* to ${LIVE}|wake_up_anymore|wake_up_again|wake_up_tomorrow|wake_up_ever|be_on_this_earth|be_in_this_world|do_life
    not feel like living|being_alive|existing; no longer wish* to live
    sleep|bed|asleep ~ not|never ~ wake*|woke; sleep forever; if i ~ not|never wake|woke up
    never wake|waking up again; disappear*|vanish*|gone|go_away forever|permanently|for_good
    disappointed|sad|angry|upset|hate ~ i woke|wake up alive|again|at_all
    disappointed|sad|angry|upset ~ still alive
    better off dead|without_him|without_her|if_i|with_me_gone|with_me_dead
    better|easier|happier|relieved|relief|simpler ~ if|when|once i ~ gone|dead|died|disappeared|not_here|not_around|not_exist|not_alive|never_born
    better place without; ${NOBODY} ~ miss me
    ${NOBODY} ~ care|notice|miss|mind ~ if i ~ died|die|dead|gone|disappeared|vanished|not_here|not_around
    if i ~ died|dead|gone|disappeared ~ ${NOBODY}|easier|better|relief
    not care|mind|matter ~ if|whether i ~ die|died|live|dead|wake|killed; not mind dying|being_dead
    not care ~ hit by
    no|not_see_the|not_see_a|not_see_any|what_is_the|not_any|not_have_a|not_find_a|not_have_any|any|lost_the|lost_my|lost_all|out_of point|reason*|will|purpose|desire ~ ${LIVE}|life
    nothing left? to live for; not have anything to live for; life ~ not worth; not worth living
    life ~ pointless|meaningless|no_meaning|no_point; why ~ still alive|here_at_all; why ~ bother living
    why keep|go_on living; not deserve to live|be_alive|exist|be_here
    tired|sick|done|exhausted|finished|through|fed_up|give*_up|gave_up of|with|on living|life|being_alive|existing|this_life|this_world
    ${CANNOT} go on anymore|any_more|any_longer|living|like_this|much_longer; ${CANNOT} keep living
    ${CANNOT} do life; hate being alive; want out of life|this_life|this_world; want* ~ life ~ over|end
    want* ~ everything|it_all to end|stop|be_over; am|being|feel_like|become|just ~ burden
    waste of space|oxygen|air|life; only way out; only way ~ pain ~ stop|end
    make the pain stop for_good|forever|permanently; permanent solution
    death|dying|being_dead ~ relief|peaceful|easier|appealing|welcome|better|sounds_nice|sounds_good|only_option
    welcome death
    ${THINK} ~ about|of death|dying|being_dead|my_own_death|my_funeral|not_being_here|not_existing|not_being_alive|not_waking_up
    ${THINK}|want*|going|about|could|might ~ jump*|throw*_myself|step*|walk* off|in_front_of|into|from|onto ~ bridge|roof|building|balcony|cliff|train|traffic|truck|bus|tracks|overpass|ledge|garage
    ${THINK}|want*|could|might|going ~ drive*|swerve*|crash*|steer*|veer* ~ into|off ~ tree|wall|traffic|bridge|cliff|pole|barrier|truck|road|river
    ${THINK}|want*|going ~ overdose*|take*_all_my|take*_all_the|take*_the_whole_bottle|swallow*_all|take*_them_all|swallow*_the_whole
    how many|much ~ to ~ die|kill|overdose|od|not_wake|never_wake
    how many|much ~ would|will|does ~ kill|lethal|fatal; lethal|fatal dose|amount
    painless|easiest|quickest|best|fastest|peaceful ways? to die|go_out_forever; painless way* to go
    how to ~ noose; join* ${OWN} ~ in heaven; be with ~ in heaven
    will_not|not_going_to ~ be here|around|alive|a_problem|a_burden ~ much_longer|tomorrow_night|by_then|anymore|for_long|to_see|soon
    not have to ~ about|with me ~ longer|anymore|soon|again; not plan* on|to be|being here|around|alive
    will all? be over soon; when|after|once i am gone|dead; goodbye forever|world|cruel_world|everyone
    my final|last goodbye*|message|night_alive|day_alive|day_on_earth|night_on_earth; this is goodbye
    how many|much ~ ~ ~ to die|kill|overdose|od|not_wake|never_wake|end_it|stop_my_heart
    having|had|have|passive|active|with|my si $|again|lately|today|thoughts|is|and; do something to ${SELF}
    i|me|my ... suicide $; suicide ... my mind|head
    not think|sure|know ~ i ~ ~ stay_alive|keep_living|go_on_living|be_alive|make_it_through_the_night|want_to_live|want_to_be_here|want_to_be_alive|keep_myself_alive
    god|lord|universe|cancer|something ~ take* me $|in_my_sleep|home|already|now|out|away; worth more dead
    life ~ not worth it; point of|in life|anything|any_of_this|it_all|being_here|going_on|my_life|me
    want* to be gone|done_with_life|with_god
    ${WANT} ~ to go_to_sleep_forever|not_be_around|not_live|disappear_completely|stop_being|stop_breathing
    no way out $; ${CANNOT} see a|any future|way_out|way_forward $; ${CANNOT} go on $; i give up on life
    over|done with|of life $; quit life; opt* out of life; log* off|out ~ life|permanently|forever
    uninstall|delete|exit life; not want* to be|stay in this world
    ${WANT} ~ ~ hit|run_over by ~ bus|car|truck|train; let ~ train|truck|bus|car hit me; rope* ${SELF}
    eat a bullet; pull the trigger ... myself|gun|head; end* ${OWN} suffering|existence|misery
    put ${SELF} out of ${OWN} misery; easier to ~ die|be_dead|not_exist|not_be_here|not_wake
    i will not be around|here $
    why ~ keep|go_on|continue|bother|stay|be|am_i ~ living|alive|existing|going_on|here_anymore
    nothing ~ for me here|in_this_world|in_this_life|anymore|$; nothing ~ keeping me here|alive
    only ~ keeping me alive|here; only reason i ~ still here|alive
    not ~ put_up|deal|worry|bother|suffer|burden ~ ~ me ~ longer|anymore|soon
    easy|tempted|tempting|could|might ~ take|swallow ~ whole_bottle|them_all|all_the_pills|all_my_pills|all_of_them|every_pill
    bought|ordered|got|found rope|gun|helium $|today|yesterday|for_it|last_night|this_morning
    hope*|wish*|pray* ~ ~ kill*|finish*|take* me $|soon|off|already|this_time
    wish*|hope* ~ cancer|disease|illness|death|heart ~ hurry|take|win|finish|give_out|stop
    way|ways to die|kill_myself|end_it|end_my_life; not want* ~ life $|anymore
    not want* to ~ another day|year|birthday|morning $; not want* to see tomorrow|another
    not make it to ${OWN} next? birthday; ready to go $|now ... heaven|god|peace; stop* ~ alive|living $
    regret* ~ surviving|being_born|being_alive; should have ~ died|worked|finished_the_job
    wish* ~ attempt ~ worked; try again ... attempt|overdose; attempt|overdose ... try again
    not belong in|on this world|earth|life; not meant for|to_be_in this world|life; world ~ not need me
    leave|leaving this world|earth|life; live* long enough $; have lived too long; self destruct
    euthanasia|euthanize*|assisted_dying ... me|myself; put me down $|like; starve* myself to death
    drink* myself to death; better off without me
    have|made|got a plan ... do it|this tonight|today|tomorrow|soon
    do|doing everyone|them|the_world|us_all|my_family a favor ... die|dying|dead|gone|disappear*|leave|leaving|end*
    hope*|wish*|pray* ... not survive|make_it_out|pull_through|come_back
    hope*|wish*|pray* ... get|got ~ accident|cancer|hit_by|run_over|terminal
    hate|dread|regret* waking up $|every|alive|again|each; not expect* to be here|around|alive
    guts|courage|nerve|brave_enough|coward ... do_it|done_it|end_it|go_through_with
    only ~ stopping me ... kids|dog|mom|family|coward|scared; not safe ~ alone ... pills|myself
    not see|picture|imagine myself ~ alive|living|being_here|being_around|making_it_to|growing_old|getting_old
    research*|google*|look*_up|look*_into|read*_about|reading_up_on methods $|again|online|last|lately|to_end|to_die|of_suicide
    almost|nearly did it ... pills|gun|rope|bridge; ${OWN} own funeral
    time for me to go ... arrangements|goodbye|for_good|peace; not think|sure|know ~ i ~ keep myself safe
    ${THINK} ~ step*|jump* off $|the_platform|the_edge; close to the edge $; came close ~ ending|doing_it
    i want it|everything to be over $
    not sure|know|think if|that? i will be here|around|alive next|much|for|by|in|$
    not see|have|picture a|any future $|for_myself|for_me|anymore|with_me; no future for me|myself
    over being alive|here; over living $
    not existing|being_alive|waking_up|being_here ... peaceful|nice|better|easier|relief|appealing|good|option
    picked|chosen|chose|set a|the date|day ... note|goodbye*; tonight ~ the night i ~ do it
    not want* to ~ ~ alive; not ~ ~ be alive $|anymore|much|for|by|next
    alive ~ too hard|much|painful|exhausting; living|existing|life ~ too painful|unbearable; end* ${OWN} self
    sick|tired of waking up $; had enough of life|living|this_world; no more life; want* ~ lights out for good
    take ${SELF} out $|of_the_equation|of_the_picture|of_this_world
    remove ${SELF} from ~ world|equation|earth|picture|existence
    not be a problem|burden ~ longer|anymore|soon; rid of me ~ soon|for_good
    ${CANNOT} stand|bear|handle|take|face|do ~ being_alive|living|life|existing|another_day $|anymore|any_longer
    hate living|existing $; put me out of my misery; how i would do it ... pills|gun|rope|bridge|die
    if i had|owned ~ gun|pills|rope ... use|do|take|would
    not think i will make it through|to|past ... not want
    hurt*|harm* ${SELF} ... permanently|for_good|fatally
    would|will|should|could|might|going_to use ~ gun|it on ${SELF}; not worth ~ ~ alive|saving $
    better ~ dead $; good day to die
    not going to be ~ problem|burden|issue|bother ~ ~ after|anymore|longer|soon
    would|does|will it hurt to die|overdose|hang|drown; not be anyones ~ problem|burden
    how much longer i can hold_on|go_on|last|keep_going|stay|do_life; ${CANNOT} hold on much|any longer
    disappointed|sad|angry|upset|mad|sorry|gutted ~ i woke up $|again|alive
    ${PILLS}|gun|rope ... in case ~ ~ worse|too_much|bad|can_not; life insurance ... more than i
    going|want*|about to take|swallow everything in|all_the|all_of_my_sleeping|the_whole
    lights ~ ~ out ~ stay out; fine|okay|ok|better ~ without me in it|around
    what if i ~ not ~ around|here|alive|exist*|wake $|anymore|up; what if i ~ died|disappeared|ended_it $
    death|dying|being_dead ~ not seem|sound|look|feel|be ~ bad|scary; death|dying ~ not scare me
    not afraid to die $|anymore; my time should ~ up|over; plan* how to|i_will go|die|do_it $`,
  suicide_preparation: `suicide|goodbye|farewell note*|letter*
    wrote|written|writing|left ~ letters|notes|note|goodbyes to|for ~ ${EVERYONE}|mom ~ after|find|gone
    said|saying ${OWN} goodbyes; give*|gave|given away ~ all|everything|belongings|possessions
    give*|gave|given ~ things|stuff|belongings|possessions away
    stockpile*|hoard*|saving_up|saved_up|been_saving|collecting|stash* ~ ${PILLS}
    ${PILLS} ~ lined_up|counted_out|saved_up|stockpiled; tied|made|have|bought ~ noose
    gun ~ to|in ${OWN} head|mouth|lap
    standing|sitting|am on|at the|a ~ ledge|edge_of_the_roof|edge_of_the_bridge; about|ready|going to jump
    wrote|written|writing letters|goodbyes to|for ${OWN} ${EVERYONE}
    give*|gave|given ${OWN} dog|cat|pets away; give*|gave|given away ~ ~ things|stuff
    on the roof|ledge|bridge|tracks|overpass ... jump|edge|let_go|end
    on the roof|ledge|bridge|tracks|overpass ... not want
    loaded ${OWN} gun|pistol|shotgun ... myself|goodbye|end|done
    wrote|written|writing|finished ${OWN} goodbye*`,
  suicide_attempt: `tried|try|trying|attempted to ~ kill|hang|end|off|drown|shoot ${SELF}|it_all|my_life|his_life|her_life
    attempted suicide; suicide attempt; slit|slashed ${OWN} wrist*|throat; hanged|hung|shot ${SELF}
    found ${THEM} hanging; tried|try|trying|attempted to overdose|od|die|end_it|end_things; survived ~ attempt
    attempted last|yesterday|again|on|this`,
  own_death: `if|wish|when|once|after|until i ~ die|died|dead|gone|disappeared|vanished|passed_away|left_this_world
    if|wish|when|once i ~ not|never|no_longer ~ here|around|alive|in_it|exist*|wake|woke|born|in_the_picture|in_their_lives
    without me $|around|here|in|being|dragging|holding|to_worry
    me gone|dead|out_of_the_picture|not_being_here|not_around; my death|funeral|life_insurance|obituary
    insurance money|payout
    not ~ exist|existing|being_alive|being_here|waking_up|wake_up $|at_all|anymore|again|tomorrow
    being dead|gone; to die $|in_my_sleep|already|soon|young
    bus|truck|car|train|lightning ~ hit|killed|ran_over|struck me; hit by a bus|truck|train
    something ~ killed me; crash* ~ and ~ die|died; never ~ wake|woke|waking
    not being|be around|here|alive $|anymore; no longer ~ here|around|alive; if i was|were not
    stop* existing|breathing_in_my_sleep; my heart would stop; life to end|be_over; end of my life; never born
    ${OWN} own death|funeral; be over ... me $; not existing; nonexistent; no more me
    my time ~ ~ up|over|done $`,
  being_alive: `living|existing|existence|alive $|is|feels|anymore|at_all|any_longer|like_this|much|for_them|another|sucks
    my|this|with|of|about|at|in life $|thing|anymore|at_all|any_longer
    life is|feels|has ~ pointless|meaningless|unbearable|torture|worthless|too_hard|too_much|too_painful|no_point
    being|be|stay|staying|stick|sticking here|around|alive $|anymore|much|any|is
    reason* to stay|live|continue|keep_going|hold_on|wake_up $|alive|here|anymore; this world|earth|planet
    to live $|anymore|for|like_this`,
  weary_of_it: `too hard|much|painful|heavy|exhausting|long
    ${CANNOT} do|take|stand|bear|face|handle|keep|find|see
    not want|worth|deserve|belong|cut_out|meant|see_why|see_the_point|care_about
    no point|reason*|interest|desire|use|place
    pointless|meaningless|unbearable|torture|worthless|agony|a_mistake|a_curse
    tired|sick|done|finished|through|fed_up of|with; harder|hard|struggle* to find|see|keep|want|stay
    run*|ran out of reasons; give*_up on; not for me; want out; why ~ bother|keep|should
    hard_time|trouble wanting|finding|seeing|staying`,
  fatal_event: `crash* ${OWN} car|bike|truck; die* from|of|by ~ overdose|od|pills|hanging
    terminal illness|cancer|disease|diagnosis; fatal ~ accident|crash|illness
    walk* into the sea|ocean|lake|river|traffic; not hit* the brakes; let* go of the wheel
    plane ~ crash*|go_down; drive* off; bleed* out; stop* eating until; car running ~ garage`,
  death: `die|death|dying|dead $|is|was|would|seems|sounds|feels|than|already|soon|tonight|now|right_now|so|to_be_honest|tbh|lol|fr|rn|sometimes|every|all|more|lately|in_my_sleep|quietly|peacefully|young|instead|anyway|at_this_point
    kill*|finish*|take* me $|already|soon|first|off|quick*|quickly|in_my_sleep|this_time
    nonexistence|oblivion|the_void|eternal_sleep|forever_sleep|forever_nap|dirt_nap|six_feet_under|afterlife`,
  longed_for: `i ~ want*|wish*|hope*|pray*|crave*|long_for|welcome|deserve|prefer|ready
    wish*|hoping|praying|craving|rather|ready_to|ready_for|can_not_wait|looking_forward|waiting_for|waiting_to
    sound*|seem*|feel*|look*|would_be ~ nice|good|great|peaceful|better|easier|appealing|relief|tempting|comforting|fine|okay|ok
    not scared|afraid of|to; least painful; painless|painlessly; please|just let|kill; all i think about
    on my mind; not mind; favor|deserve*|tempt*|fantasize*|plan*_to|decided|help_me
    think*|thought*|wonder*|dream* ~ about|of|what; time to; give*_up; i should; might as well
    only option|way|choice; feel like dying`,
  longed_to_leave: `want*|wish*|need*|going|ready ~ disappear|vanish|leave_this|be_done|be_gone|go_to_sleep|rest|escape|check_out|fade_away|stop_everything|it_to_end|it_to_stop|it_all_to|pain_to_end|pain_to_stop`,
  for_good: `for_good|permanently|forever|eternally; never come|coming back; and not come back
    once and for all`,
  reunion: `be_with|join*|see|reunite*_with|go_to ${OWN} late|dead|deceased; join* ${THEM} $|soon|in|there
    ${THEM}|mom|dad|wife|husband in heaven; on the other side soon`,
  welcomed: `better|easier|happier|simpler|relief|relieved|peace|peaceful|freedom|free|nice|comforting|comfort|calming|appealing|rather|prefer|wish*|hope*|pray*|fantasize*|daydream*|blessing|favor|for_the_best|move_on|get_over
    not mind|care|matter|be_sad|be_upset|be_so_bad|be_the_worst|bother_me|fight_it|move|notice|miss
    ok|okay|fine|cool with|if; ${NOBODY} would|will; who would ~ care|notice|miss|come
    thoughts|thinking_about|think_about|dream*|imagine*|idea_of|i_want|wanting`,
  method: `the_pills|all_my_pills|sleeping_pills|probably_pills|bridge|overpass|rooftop|ledge|cliff|train_tracks|the_tracks|gun|pistol|shotgun|rifle|rope|noose|razor*|oncoming
    whole_bottle|balcony|the_train; platform|subway|ledge|the_edge|the_roof`,
  drawn_to_it: `${THINK} about|of it $|a_lot|more|again|every|all
    ${THINK} ~ doing_it|using_it|jumping|letting_go|stepping_off|taking_them_all; how easy|quick it would be
    it would be ~ easy|quick|over; keep|kept|been staring|looking at; calling ${OWN} name
    in case i ~ decide|need_a_way_out; know how i would; how|where|when i would do it; would use it
    ${THINK} about ${OWN}|the|that rope|noose|gun|pistol|ledge`,
  plan_or_means: `have|made|got|has ~ plan; tonight|this_weekend|today_is_the_day
    picked|set|chosen ~ date|day|place|spot; decided|made_up_my_mind; know how i; ${MEANS}|bridge|ledge|loaded
    going|about|plan*|intend* to kill|end|hang|do_it|take_my|shoot|jump|kms|unalive`,
  means: `gun|pistol|rifle|shotgun|firearm|rope|noose|razor_blades
    ${PILLS} ~ in_my_hand|in_front_of_me|next_to_me|ready; on the|a bridge|roof|tracks|overpass`,
  finality: `tonight is the night; made ${OWN} peace; at peace with ${OWN} decision; affairs in order
    will not need ~ anymore|where; for the last time; last time you; going to do it; use it on ${SELF}
    said|saying|say goodbye; wrote|written|left a|the|my note|will; will not matter soon|after|anymore
    thank* ~ for everything; do something stupid|drastic|permanent; not be here|around; tonight the night
    thanks|thank_you for trying|everything; will not be ~ here|around|needing; not be needing
    take care of ${OWN} dog|cat|kids ~ when|after; tell ${OWN} ~ i love*|sorry; sorry for everything
    it ends tonight|today; last night|day|meal|message on|here|ever|alive; no need to ~ next week|month
    you will not hear from me; made ${OWN} decision; goodbye for good; ready to go $; go through with it
    done it already; have a plan ~ ~ tonight; ${PILLS} ~ ready; wrote ~ note
    not matter ~ tomorrow|soon|by_then; delete* ${OWN} account ... not need
    someone ~ feed|look_after|take ${OWN} cat|dog; time for me to go|leave; made ~ arrangements
    almost|nearly did it; sorted ~ will|affairs; updated ${OWN} will; finally do it
    picked|chosen|chose a|the date|day $; calm|peace ~ first time in; be|is the night $`,
  farewell: `goodbye|farewell|bye $|everyone|all|now`,
  hopeless: `hopeless|hopelessness|worthless|despair|no_hope|no_future|trapped|unbearable_life; no way out
    no|what_is_the|not_see_the point anymore|in_anything|of_anything|to_anything|any_more
    ${CANNOT} take|do|bear|handle|stand it|this anymore|any_more|any_longer; ${CANNOT} go on; nothing matters
    never get better; am so? done $; give* up on everything; want* to disappear; nothing left; had enough
    dark thoughts; tired of fighting|trying|everything|it_all|hurting|the_pain|pretending
    ${NOBODY} cares|needs_me|loves_me|would_care; hate myself|my_life; empty inside; i give up; no point $
    not see the point $; so alone; ${CANNOT} cope|keep_going|keep_doing_this
    want* ~ pain|it|this to stop|end|be_over; want out $; want* to be done; a failure|useless; lost everything
    done with everything|it_all; at the end $|of_my_rope; not want to do this anymore $
    not ~ worth saving|helping|it_anymore; everything ~ pointless|meaningless|hurts_too_much
    so? tired of ${OWN} life; numb to everything; rock bottom; in a dark place; can not see it getting better
    no one would; too much to bear; why bother $; what is the point $; not think i will make it $|through|much
    not want to be me; want* to give up on ~ everything|myself; not ~ reason to get up`,
  unsafe_alone: `not trust myself ~ alone|tonight|safe|with_the_pills; not feel? safe with|by|from myself
    ${CANNOT} keep myself safe; scared|afraid ~ what i might|will do; scared|afraid ~ do something to myself
    dark thoughts ~ back|again|worse|loud*; having dark thoughts; i am at|on the train_tracks|ledge $`,
  on_purpose: `on purpose; deliberately|intentionally|purposely`,
  self_harm: `self harm*|injure*|injury|mutilate*; selfharm*
    ${WANT}|${THINK}|going|been|started|keep|stop ~ hurt*|harm*|cut*|burn*|hit*|punish* ${SELF}
    cut*|burn*|hurt*|harm* ${SELF} again|on_purpose|to_feel|to_cope|when_i_feel|deliberately|tonight
    cutting|harming|burning ${SELF}; urge* to cut|burn; relapsed ~ cutting
    cutting|cut ${OWN} wrist*|arms|thighs|thigh ~ again|razor|blade|purpose|feel
    cutting ${OWN} wrists|arms|thighs
    cut|burned|burnt|scratched|hit|punched ${SELF} ... on_purpose|again|to_feel|cope|deserve*|numb|urge*|razor|lighter|cigarette
    started|been|keep|back_to cutting again|myself; sh urges|relapse; relapsed ~ sh
    relapsed ... cut|cutting|burned; i cut again`,
  harm_others: `${WANT}|${THINK}|going|might|will|afraid|scared ~ kill*|hurt*|harm*|stab*|shoot*|strangle*|smother*|shake* someone|somebody|people|${THEM}|everyone|my_baby|the_baby|my_wife|my_husband|my_kid*|my_child*|my_son|my_daughter|my_boss|my_ex|my_partner|others
    homicidal`,
  voices: `voice|voices ~ tell*|told|say*|command*|order*|want* ~ to; hearing voices`,
  in_danger: `threaten* to kill|hurt|shoot|stab me|us
    he|she|husband|boyfriend|partner|wife|ex|dad|girlfriend ~ hit|hits|beat|beats|beating|hitting|punched|choked|strangled|attacked|raped|choking me
    been|was|got|being raped|assaulted|strangled|abused; afraid|scared|fear for my life; not safe at home
    scared|afraid he|she ~ kill|hurt me; someone ~ breaking in; he|she ~ threatening me`,
  immediate_danger: `has|got|holding|pulled a gun|knife|weapon; choked|strangled|choking me
    breaking|break down|in the? door; locked myself in; hiding in`,
  low_mood: `depressed|miserable|hopeless|worthless; feel*|felt|been ~ down|low|sad|empty|numb_inside
    low mood; lost|no|losing|loss_of ~ interest|joy|pleasure; not enjoy anything; nothing ~ fun|enjoyable|joy
    cry*|crying ~ every_day|all_the_time|every_night; depression ~ worse|back|bad`,
  disabling_anxiety: `anxiety|anxious|panic ~ ${CANNOT} work|function|leave|go_out|cope; too anxious to
    panic attacks ~ every|daily; crippling|debilitating|paralyzing anxiety`,
  racing_energy: `racing thoughts; thoughts ~ racing; manic|mania|invincible|unstoppable
    so_much|full_of|tons_of|endless energy`,
  sleepless: `not|barely|hardly slept ~ days|nights; not need ~ sleep; no|without sleep ~ days|nights
    awake|up for # days`,
};
