"""The words of results sentences. Each class of word has a one-letter tag.

A sentence becomes a string of tags, so its grammar can be matched by short patterns:

    Caffeine  did  not  reduce  pain  (p = 0.4)  compared with  placebo
    A         a    !    V       w     b          c              C

Cues                                      Grammar
V  verb of change: reduced                a  auxiliary: was         d  determiner
J  comparative: lower                     h  verb of having: had    z  adverb, "significant"
N  noun of change: reduction              s  verb of seeing: found  !  negation
D  noun without a direction: effect       i  in, on, for            u  trend
F  verb without one: differed             o  of                     &  and, or
E  sameness: similar                      m  with                   x  but, whereas
R  association: correlated with           y  to                     r  that
                                          p  other preposition      l  which, whether
Names                                     c  than, compared with    t  between
A  an arm, C  a control arm               q  receiving              e  there, we
G  a group of people
I  a generic word for a treatment         n  number or unit         T  word of time
w  any other word                         b  bracket or statistic
"""

from evidence_atlas.base.phrases import word_set
from evidence_atlas.base.verbs import verbs
from evidence_atlas.reading.findings.cues import ASSOCIATION_NOUNS, CUES, INSIGNIFICANT, SIGNIFICANT
from evidence_atlas.reading.numbers import NUMBER_WORDS

# The tag as a noun or adjective, then as a verb.
NOUN_OR_VERB = {
    **dict.fromkeys(word_set("increase increases decrease decreases decline declines rises"), "NV"),
    **dict.fromkeys(word_set("worsening lowering"), "NV"),
    **dict.fromkeys(word_set("double triple ease slow boost cut extended"), "wV"),
    **dict.fromkeys(word_set("change changes impact impacts influence influences"), "DF"),
}
CONTROLS = word_set(
    "placebo placebos control controls sham usual_care standard_care routine_care"
    " usual_treatment treatment_as_usual standard_treatment standard_therapy"
    " standard-treatment standard-care usual-care standard-therapy standard_of_care"
    " waitlist wait-list waiting_list waiting-list untreated unsupplemented"
    " non-supplemented nonsupplemented vehicle saline maltodextrin no_treatment"
    " no_intervention no-treatment no-intervention comparison_group conventional"
    " placebo-treated decaffeinated non-users nonusers"
)
CONTROL_ABBREVIATIONS = word_set(
    "PLA PL PLAC PLC PLB PBO Pla Pl CON CONT CTL CTRL CTR Con CG TAU UC HC HCs"
)

_GRAMMAR = {
    "D": word_set(
        "difference differences effect effects interaction interactions benefits alteration"
        " benefit alterations advantage advantages superiority variation"
    )
    | ASSOCIATION_NOUNS
    | word_set("negative_correlation negative_association"),
    "F": verbs("differ affect alter")
    | word_set("different changed influenced modify modified modifies vary varied impacted"),
    "E": word_set(
        "similar similarly comparable equivalent unchanged unaffected unaltered identical"
        " equal equally the_same as_effective noninferior non-inferior not_inferior"
        " indistinguishable ineffective remained_stable remained_constant"
    ),
    "R": word_set(
        "associated_with associated correlated_with correlated correlate_with correlates_with"
        " associate_with predict related_to linked_to linked_with predicted predicts"
        " predictive_of predictor_of predictors_of risk_factor_for risk_factors_for"
    ),
    "a": word_set(
        "was were is are be been being did does do remained remain remains became may might"
        " are_needed is_needed tend_to tends_to must could can will would appear appears"
        " appeared seem seems seemed"
    ),
    "h": verbs(
        "exhibit produce experience achieve yield elicit induce provide reveal display"
        " demonstrate cause exert confer"
    )
    - word_set("experience cause achieving experiencing")
    | word_set(
        "had has have having showed show shows showing shown resulted_in results_in result_in"
        " resulting_in led_to leads_to lead_to leading_to indicated indicate indicates suggest"
        " suggests suggested gave required needed developed presented scored spent consumed"
        " complained_of suffered attained develop reached reach offers offered conclude"
        " concluded contributed_to accompanied_by"
    ),
    "s": word_set(
        "observed found seen noted detected occurred reported recorded identified evident"
        " emerged existed documented obtained find observe detect apparent performed"
    ),
    "i": word_set(
        "in on for regarding concerning in_terms_of with_respect_to with_regard_to"
        " in_relation_to with_regards_to in_regard_to as_regards among amongst"
    ),
    "o": word_set("of"),
    "m": word_set("with"),
    "y": word_set("to toward towards"),
    "p": word_set(
        "at after during following from by over within before throughout across under until"
        " after_adjusting after_adjustment adjusted_for beginning starting upon since through"
        " prior_to up_to according_to as via using based_on with_the_exception_of unlike"
        " irrespective_of regardless_of independent_of owing_to due_to because_of except"
        " in_favor_of in_favour_of favoring favouring favored favoured"
    ),
    "c": word_set(
        "than against compared_with compared_to compared comparing versus vs vs. v. v"
        " relative_to in_comparison_with in_comparison_to as_compared_with as_compared_to"
        " when_compared_with when_compared_to as_opposed_to in_contrast_to by_comparison_with"
    ),
    "t": word_set("between"),
    "q": word_set(
        "receiving taking given treated_with that_received assigned_to randomized_to"
        " randomised_to allocated_to supplemented_with consuming fed undergoing who ingesting"
        " received that_had allocated"
    ),
    "d": word_set(
        "the a an their your its his her our any both either each all this these some other"
        " several such two three four"
    ),
    "z": SIGNIFICANT
    | INSIGNIFICANT
    | word_set(
        "statistically statistical also however moreover furthermore additionally in_addition"
        " therefore thus then only even much far still further again markedly marked"
        " substantially substantial slightly slight considerably clinically meaningful"
        " respectively consistently notably greatly dramatically effectively modestly modest"
        " somewhat highly generally very approximately about nearly almost on_average"
        " in_contrast by_contrast conversely likewise interestingly importantly finally"
        " nevertheless specifically particularly especially independently strongly positively"
        " negatively inversely inverse possibly potentially probably likely perhaps clear"
        " clearly notable appreciable obvious obviously remarkably in_conclusion in_summary"
        " indeed meanwhile besides acutely progressively gradually dose-dependently"
        " successfully relatively largely essentially moderately effective in_particular"
        " efficacious in_magnitude too hence mainly mostly namely weakly steadily immediately"
        " on_the_other_hand subsequently actually measurable detectable discernible additional"
        " between-group between-groups intergroup inter-group within-group between-treatment"
        " between-condition"
    ),
    "!": word_set(
        "no not neither none never cannot failed_to fails_to fail_to lack_of didn't doesn't"
        " don't doesn’t don’t didn’t little_or_no little_to_no no_evidence_of no_evidence_for"
        " no_evidence_that without null"
    ),
    "u": word_set("trend trends tended tendency trended borderline marginally"),
    "&": word_set("and or nor and/or as_well_as along_with together_with including such_as &"),
    "x": word_set("except_that but where whereas while whilst although though yet albeit"),
    "r": word_set("that"),
    "l": word_set(
        "which corresponding suggesting indicating implying despite because whether if when"
    ),
    "e": word_set("there we it they"),
    "C": CONTROLS,
    "G": word_set(
        "group groups arm arms condition conditions trial trials patients participants"
        " subjects women men children infants those rats mice animals athletes individuals"
        " adults treatments interventions volunteers people persons males females users"
        " students players recipients cohort cohorts survivors mothers girls boys adolescents"
        " neonates subgroup subgroups regimens respondents cases eyes runners cyclists"
        " consumers"
    ),
    "I": word_set(
        "supplementation supplement supplements ingestion treatment therapy intervention"
        " administration alone program programme experimental"
    ),
    "T": word_set(
        "week weeks wk wks month months mo year years yr day days hour hours h hr hrs min"
        " minutes baseline follow-up followup time_point time_points timepoint timepoints"
        " period periods visit visits end pre post post-intervention post-treatment"
        " posttreatment postintervention post-test posttest pre-test pretest pretreatment"
        " pre-treatment postoperatively study"
    ),
    "n": word_set(
        "mg g kg ml l mmol mmol/l mg/dl mg/l ng/ml nmol/l pg/ml g/l g/dl mmhg mm hg cm points"
        " or_more or_less or_higher or_lower or_greater percent % ± +/- = < > × x times fold"
        " iu kcal bpm mg/kg mg/day mg/d g/day g/d kg/m2 twice per_cent ms s sec seconds w kj"
        " cmh2o"
    )
    | NUMBER_WORDS - word_set("two three four"),
    ",": word_set(","),
    ";": word_set("; :"),
}

TAGS = {term: tag for tag, group in _GRAMMAR.items() for term in group} | {
    term: tag for tag, _, group in CUES for term in group
}

# Phrases in which a cue or a grammar word is part of a name.
TAGS |= dict.fromkeys(
    word_set(
        "lower_body lower_limb lower_limbs lower_extremity lower_extremities lower_back"
        " lower_leg lower_respiratory lower_urinary side_effect side_effects adverse_effect"
        " adverse_effects glycemic_control glycaemic_control glucose_control pain_control"
        " asthma_control postural_control pressure_control disease_control inhibitory_control"
        " motor_control metabolic_control symptom_control weight_control time_trial"
        " time_trials all_cause area_under quality_of_life activities_of_daily per_day"
        " fall_risk drop_jump larger_trials larger_studies double_product double_dose very_low"
        " very_high impaired_glucose lower_and_upper upper_and_lower personal_best vitamin_a"
        " vitamin_e"
    ),
    "w",
)
