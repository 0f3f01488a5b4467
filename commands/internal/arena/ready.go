package arena

const ReadyName = "combat ready"
