"""The names that the LTI specifications give to claims, roles and scopes."""

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"

SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
SCORE_SCOPE = f"{SCOPE}score"
SCOPES = [SCORE_SCOPE, f"{SCOPE}lineitem", f"{SCOPE}lineitem.readonly", f"{SCOPE}result.readonly"]

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/"
TEACHER = f"{ROLE}membership#Instructor"
PUPIL = f"{ROLE}membership#Learner"
OBSERVER = f"{ROLE}membership#Mentor"
ADMINISTRATOR = (f"{ROLE}institution/person#Administrator", f"{ROLE}system/person#Administrator")
