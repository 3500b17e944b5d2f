name: TITLE
uuid: UUID
validation: custom
