"""Phrases that name or imply the design of a study of people."""

CUES = {
    "random": """randomi{s,z}ed; randomi{s,z}ation; rct; randomly; at random;
        random {order,assignment,allocation,sequence}; latin square;
        in a random; random crossover;
        randomly selected to receive;
        {were,we} randomi{s,z}ed; randomi{s,z}ed {to,into}""",
    "assigned": """assigned; allocated; divided; receive; either; crossover; cross over; arm{,s};
        {were,we} randomi{s,z}ed; randomi{s,z}ed {to,into}""",
    "random_assignment": "{were,we} randomi{s,z}ed; randomi{s,z}ed {to,into}",
    "not_random": """{non,not,quasi,pseudo} randomi{s,z}ed; nonrandomi{s,z}ed; non randomly;
        quasi experimental; without randomi{s,z}ation; alternately {assigned,allocated};
        self selected into""",
    "mendelian_randomisation": "mendelian randomi{s,z}ation",
    "double_blind": "{double,triple,quadruple} {blind,blinded,masked,dummy}; doubleblind",
    "placebo": "placebo{,s}; sham; double dummy",
    "crossover": "crossover; cross over; crossed over; latin square; random crossover",
    "counterbalanced": "counterbalanced; counter balanced; washout; wash out",
    "open_label": "open {label,labeled,labelled,trial,study}; unblinded; non blinded; nonblinded",
    "uncontrolled": """single {arm,group}; one group pre; uncontrolled {study,trial,pilot,open};
        {no,without a} control group""",
    "pilot": "pilot; feasibility {study,trial}; proof of concept",
    "trial": """trial; phase {1,2,i,ii,iia,2a,1b,ib}; {interventional,intervention} study;
        pre post; pretest; before and after study; before after; dose escalation""",
    "given": """received; ingested; consumed; supplemented; {were,was} {given,administered};
        {were,was} treated; took; intervention; supplementation; administration of""",
    "before_and_after": """{before,prior to} and {after,following}; pre and post;
        baseline and after; post {intervention,treatment,supplementation};
        {experimental,intervention,treatment} group; {two,three,four} {occasions,conditions}""",
    "secondary_analysis": """{secondary,post hoc,posthoc,ancillary} {analysis,analyses,study};
        secondary data analysis; sub study; substudy; subanalysis; sub analysis; reanalysis""",
    "borrowed_data": """data from; baseline data; nested; {enrolled,participating} in a;
        part of a; participated in a; embedded""",
    "association": """associat{ed,ion,ions}; correlat{e,es,ed,ion,ions}; relationship{,s};
        predict{,s,or,ors,ed,ing,ive}; risk factor{,s}; prevalence; determinants; prognostic""",
    "observational": """observational; population based; registry; real world; epidemiological;
        genome wide association; ecological {study,analysis}; biobank; naturalistic;
        {electronic health,medical,health} records; nationwide""",
    "cohort": """cohort {study,analysis,design}; longitudinal {study,cohort,analysis,data};
        {prospective,retrospective,birth,observational,based,matched,historical} cohort;
        follow up study; population based cohort; longitudinal observational""",
    "followed": """followed {up,for,until,from,prospectively,over}; were followed; longitudinal;
        {median,mean,years of,year,during} follow up; person years; incident; hazard ratio{,s};
        cox; longitudinally; {months,years} later""",
    "usual_care": """{usual,standard,routine,standard of} care; treatment as usual; waitlist;
        wait{,ing} list; no {treatment,intervention,supplementation}""",
    "prospective": "prospective; prospectively; prospective cohort",
    "retrospective": """retrospective{,ly}; retrospective {cohort,review}; historical cohort;
        chart review; records were reviewed""",
    "case_control": "case control{,led}; cases and controls; case referent",
    "healthy_controls": """{healthy,normal,matched,unaffected,recovered} {controls,control};
        control {subjects,participants,individuals}; matched healthy;
        {and,than,with,in,to,from,versus,vs,between} controls""",
    "cross_sectional": "cross sectional{,ly}; crosssectional; nhanes",
    "survey": "survey{,s,ed}; online questionnaire; respondents",
    "qualitative": """qualitative {study,research,analysis,interviews,design,exploration};
        thematic{,ally} analy{sis,sed,zed}; focus groups; grounded theory; themes;
        phenomenological {study,approach,analysis}; qualitative interview""",
    "interviews": "interview{,s,ed}; focus groups",
    "modelling": """{mathematical,computational,markov,compartmental,transmission} model{,s};
        {modelling,modeling,simulation} study; microsimulation; decision analytic; seir;
        {mathematical,computational} {modelling,modeling}; agent based; in silico;
        {epidemic,stochastic,simulation,network,decision} model; computer simulation{,s};
        molecular {dynamics,docking}; numerical simulations""",
    "case_report": """case {report,presentation,description}; {a,rare,unusual,first,the} case of;
        {report,present,describe} {a,an} {case,rare case,unusual case};
        our patient; {single,a} case study; {case,patient} is {reported,presented,described};
        {report,present,describe} a patient""",
    "aged_person": "{year,years,yr,month,day,week} old",
    "case_series": """{,this,a} case series; series of {patients,cases}; consecutive series;
        {two,three,four,five,six,seven,eight,2,3,4,5} {cases,case reports}""",
    "reporting": "report; reports; describe; describes; present; presented",
}
