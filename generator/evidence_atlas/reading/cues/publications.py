"""Phrases that tell a paper's own work from others', and a study from a paper about studies.

In every lexicon ";" separates phrases and braces hold alternatives. Punctuation is written as a
space. The longest phrase wins, so listing one under "ignored" hides the cues inside it.
"""

CUES = {
    "this_study": """this {study,trial,paper,work,investigation,report};
        present {study,work,investigation,trial}; current study; objective {of,was}""",
    "earlier_work": """previous{,ly} {shown,reported,demonstrated,found,studies,work,research};
        {prior,recent,earlier,several,many,some,few,numerous,preclinical,epidemiological}
            {studies,trials,evidence,reports};
        studies {have,suggest,indicate,show}; been {shown,reported,found,demonstrated,suggested};
        been {associated,linked,implicated,proposed,studied,used,observed}; little is known;
        {is,are} {known,lacking,unknown,unclear,scarce}; remains {unknown,unclear}""",
    "outlook": """{further,future,larger,additional} {studies,research,trials,work,investigation};
        warrant{,s,ed}; {are,is} {needed,required to confirm}; should be; may {be,have,help};
        implications; could be {a,useful}; promising; potential {therapeutic,treatment}""",
    "plan_title": """{study,trial,research,review} protocol; protocol {for,of} {a,an,the};
        rationale and {design,methods,study design,protocol}; design and {rationale,methods};
        rationale design; statistical analysis plan; protocol paper""",
    "protocol": "protocol",
    "plan": """ethics and dissemination; pre results; {is,are} {ongoing,underway};
        describes the {protocol,design,rationale}""",
    "systematic": """systematic {review,literature review,search,literature search,overview};
        systematic{,al}ly {review,reviewed,searched,search}; cochrane review; rapid review;
        systematic and narrative review; systemic review and meta""",
    "meta_analysis": "meta analy{sis,tic,sed,zed,tical}; metaanalysis; meta regression",
    "pooling": """{random,fixed} effect{,s} {model,models,meta analysis,meta analyses}; revman;
        meta analyses; pooled {prevalence,estimate,estimates,effect,odds,risk,results}; smd; wmd""",
    "scoping_review": "scoping {review,literature review}; evidence map; mapping review",
    "umbrella_review": "umbrella {review,meta analysis}; overview of {systematic reviews,reviews}",
    "database": """pubmed; medline; embase; cochrane; scopus; web of science; cinahl; psycinfo;
        sportdiscus; google scholar; {electronic,bibliographic} databases; literature search;
        databases were searched; cnki; prisma; prospero""",
    "selection": """{studies,trials,articles,rcts,papers} {were included,met,were eligible};
        {eligible,included} {studies,trials,articles}; inclusion criteria; selection criteria;
        risk of bias; data extraction; extracted data; prisma; prospero; reviewers""",
    "review_word": """review; overview; update; minireview; recent {advances,progress,developments};
        state of the art; current {concepts,status,evidence,perspectives}; primer""",
    "this_review": """{this,present,current,our} {,brief,short,mini,comprehensive,critical} review;
        {narrative,literature,integrative} review; this {chapter,overview,minireview,perspective};
        we {,also,will,briefly,critically} {review,summarize,summarise}; review of the literature;
        {article,paper,authors,author} {reviews,review,summarizes,summarises,discusses};
        {is,are} {,briefly} {reviewed,summarized,summarised}; review {article,focuses,will};
        review {summarizes,summarises,discusses,highlights,aims,examines,describes,provides};
        purpose of review; {provide,provides,give,gives} an overview;
        review the {current,evidence,literature,available,role,recent}""",
    "discussion": "discuss; discusses; outline; outlines; summari{s,z}e{,s}",
    "guideline": """{practice,clinical,consensus,society,based} guideline{,s}; position stand;
        {consensus,position,scientific,recommendation} statement; position paper;
        {expert,delphi} consensus; consensus {recommendations,report,guidance,criteria};
        guideline; guidelines {for,on,from}""",
    "editorial": """editorial; commentary; letter to the editor; comment on; reply to; viewpoint;
        authors {reply,response}""",
    "of_trials": """randomi{s,z}ed {,controlled,clinical,controlled clinical} {trials,studies};
        randomi{s,z}ed {,double blind} placebo controlled {trials,studies,clinical trials};
        randomi{s,z}ed control trials; rcts; {clinical,controlled,intervention} trials;
        {intervention,interventional,crossover} studies; trials""",
    "of_observations": """{observational,cohort,case control,cross sectional} studies; cohorts;
        {prospective,retrospective,longitudinal,epidemiologic} studies; case reports;
        newcastle ottawa; pooled prevalence""",
    "ignored": """{chart,record,records,retrospective,peer,institutional,ethics,medication} review;
        review board; fish oil{,s}; cow s milk; horse chestnut; computer mouse; cat s claw;
        bovine {colostrum,lactoferrin,serum,milk,collagen}; in vitro fertili{s,z}ation;
        random{,ly} {selected,sampled,chosen,sample,sampling,recruited}; random forest{,s};
        selected {randomly,at random}; retrospectively registered;
        {red,white} blood cell{,s}; sickle cell; animal {protein,foods,products,based,source};
        registered retrospectively; double blind peer; dog {owners,ownership,walking,attack,bite};
        prospectively registered; cross sectional {area,areas,imaging}; time trial{,s};
        {blood,urine,stool} cultures; {form,36,12,item} {,health} survey; in case of;
        in the case of; {no,without a,no inclusion of a} placebo""",
}
