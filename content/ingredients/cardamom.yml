name: Cardamom
names: [elettaria cardamomum]
pubmed: ("cardamom"[ti] OR "elettaria cardamomum"[ti]) AND placebo[tiab]
