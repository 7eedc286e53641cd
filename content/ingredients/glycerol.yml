name: Glycerol loading
names: [glycerol ingestion, glycerol supplementation, glycerol hyperhydration]
pubmed: ("glycerol ingestion"[ti] OR "glycerol supplementation"[ti]) AND placebo[tiab]
