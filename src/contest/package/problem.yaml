problem_format_version: 2025-09
type: pass-fail
name:
  en: TITLE
uuid: UUID
limits:
  time_limit: 2.0
