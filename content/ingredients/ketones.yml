name: Ketone supplements
names: [ketone ester, ketone esters, ketone monoester, ketone salt, ketone salts,
  exogenous ketone, exogenous ketones, ketone supplement, ketone supplementation]
pubmed: ("ketone ester"[ti] OR "ketone esters"[ti]) AND placebo[tiab]
