name: Medium-chain triglycerides
names: [medium-chain triglyceride, mct oil]
in_body: true
pubmed: ("medium-chain triglycerides"[ti] OR "medium-chain triglyceride"[ti]) AND supplement*[tiab]
