// Reads a request's body from each line, and answers with what @discordjs/builders has against it, or with "".
// Its constructors take anything, so each value goes through a setter, which checks it.
const b = require("@discordjs/builders");

// fill calls, for each key that the data has, the setter of that name.
function fill(builder, data, setters) {
  for (const [key, setter] of Object.entries(setters)) {
    if (data[key] != null) builder[setter](data[key]);
  }
  return builder;
}

const counted = { custom_id: "setCustomId", min_values: "setMinValues", max_values: "setMaxValues", required: "setRequired" };
const select = { ...counted, placeholder: "setPlaceholder", disabled: "setDisabled" };
const option = { label: "setLabel", value: "setValue", description: "setDescription", default: "setDefault" };
const optionsOf = (c, Builder) => c.options.map((o) => fill(new Builder(), o, option));
const picture = (builder, c) => fill(builder.setURL(c.media.url), c, { description: "setDescription" });

const makers = {
  1: (c) => new b.ActionRowBuilder().addComponents(c.components.map(build)),
  2: (c) =>
    fill(new b.ButtonBuilder(), c, {
      custom_id: "setCustomId", label: "setLabel", style: "setStyle", url: "setURL", emoji: "setEmoji", disabled: "setDisabled",
    }),
  3: (c) => fill(new b.StringSelectMenuBuilder(), c, select).addOptions(optionsOf(c, b.StringSelectMenuOptionBuilder)),
  4: (c) =>
    fill(new b.TextInputBuilder(), c, {
      custom_id: "setCustomId", label: "setLabel", style: "setStyle", value: "setValue", placeholder: "setPlaceholder",
      min_length: "setMinLength", max_length: "setMaxLength", required: "setRequired",
    }),
  5: (c) => fill(new b.UserSelectMenuBuilder(), c, select),
  6: (c) => fill(new b.RoleSelectMenuBuilder(), c, select),
  9: (c) => {
    const section = new b.SectionBuilder().addTextDisplayComponents(c.components.map(build));
    return section[c.accessory.type === 2 ? "setButtonAccessory" : "setThumbnailAccessory"](build(c.accessory));
  },
  10: (c) => new b.TextDisplayBuilder().setContent(c.content),
  11: (c) => picture(new b.ThumbnailBuilder(), c),
  12: (c) => new b.MediaGalleryBuilder().addItems(c.items.map((item) => picture(new b.MediaGalleryItemBuilder(), item))),
  13: (c) => new b.FileBuilder().setURL(c.file.url),
  14: (c) => fill(new b.SeparatorBuilder(), c, { divider: "setDivider", spacing: "setSpacing" }),
  17: (c) => fill(new b.ContainerBuilder(), c, { accent_color: "setAccentColor" }).spliceComponents(0, 0, c.components.map(build)),
  18: (c) => new b.LabelBuilder({ ...c, component: build(c.component) }),
};

// The rest check everything when they are written out.
const build = (c) => (makers[c.type] ?? b.createComponentBuilder)(c);

function check(body) {
  if (Array.isArray(body)) {
    for (const entry of body.filter((command) => command.type === 2 || command.type === 3)) {
      new b.ContextMenuCommandBuilder().setName(entry.name).setType(entry.type).toJSON();
    }
    return;
  }
  const data = body.data ?? body;
  const components = (data.components ?? []).map(build);
  if (body.type === 9) {
    new b.ModalBuilder().setCustomId(data.custom_id).setTitle(data.title).addComponents(components).toJSON();
  }
  components.forEach((component) => component.toJSON());
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  let complaint = "";
  try {
    check(JSON.parse(line));
  } catch (error) {
    complaint = require("node:util").inspect(error, { depth: 4 });
  }
  console.log(JSON.stringify(complaint));
});
