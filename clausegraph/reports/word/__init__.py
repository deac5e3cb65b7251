"""The Word report: comments and tracked changes, in the user's own file where there is one."""
