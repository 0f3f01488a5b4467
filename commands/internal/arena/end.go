package arena

const EndName = "combat end"
