package discordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// A schemaName is a JSON pointer into Discord's OpenAPI description.
type schemaName string

const (
	namedSchema = "/components/schemas/"
	bodySchema  = "/requestBody/content/application~1json/schema"

	commandsSchema      schemaName = "/paths/~1applications~1%7Bapplication_id%7D~1commands/put" + bodySchema
	guildCommandsSchema schemaName = "/paths/~1applications~1%7Bapplication_id%7D~1guilds~1%7Bguild_id%7D~1commands/put" + bodySchema
	callbackSchema      schemaName = namedSchema + "CreateMessageInteractionCallbackRequest"
	updateSchema        schemaName = namedSchema + "UpdateMessageInteractionCallbackRequest"
	suggestSchema       schemaName = namedSchema + "ApplicationCommandAutocompleteCallbackRequest"
	modalSchema         schemaName = namedSchema + "ModalInteractionCallbackRequest"
	followUpSchema      schemaName = namedSchema + "IncomingWebhookRequestPartial"
	webhookEditSchema   schemaName = namedSchema + "IncomingWebhookUpdateRequestPartial"
	postSchema          schemaName = namedSchema + "MessageCreateRequest"
	editSchema          schemaName = namedSchema + "MessageEditRequestPartial"
	eventSchema         schemaName = namedSchema + "ExternalScheduledEventCreateRequest"
	eventEditSchema     schemaName = namedSchema + "ExternalScheduledEventPatchRequestPartial"
)

// schemas is nil without DISCORD_OPENAPI, and then accepts everything.
type schemas map[schemaName]*jsonschema.Schema

var openAPISchemas = sync.OnceValues(func() (schemas, error) {
	path := os.Getenv("DISCORD_OPENAPI")
	if path == "" {
		return nil, nil
	}
	compiled, err := compileSchemas(path)
	if err != nil {
		return nil, fmt.Errorf("loading DISCORD_OPENAPI: %w", err)
	}
	return compiled, nil
})

func compileSchemas(path string) (schemas, error) {
	const address = "mem:///discord.json"
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // follow no reference out of the document
	if err := compiler.AddResource(address, document); err != nil {
		return nil, err
	}
	compiled := schemas{}
	for _, name := range []schemaName{
		commandsSchema, guildCommandsSchema, callbackSchema, updateSchema, suggestSchema, modalSchema,
		followUpSchema, webhookEditSchema, postSchema, editSchema, eventSchema, eventEditSchema,
	} {
		compiled[name], err = compiler.Compile(address + "#" + string(name))
		if err != nil {
			return nil, err
		}
	}
	return compiled, nil
}

func (all schemas) validate(name schemaName, data []byte) error {
	if all == nil {
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if name == callbackSchema {
		name = schemaOfCallback(data)
	}
	reconcile(body)
	return all[name].Validate(body)
}

// schemaOfCallback picks one branch of the union, whose errors run to hundreds of lines.
func schemaOfCallback(data []byte) schemaName {
	switch sent, _ := decode[callback](data); sent.Type {
	case deferUpdate, updateMessage:
		return updateSchema
	case suggestChoices:
		return suggestSchema
	case openModal:
		return modalSchema
	default:
		return callbackSchema
	}
}

// reconcile converts the two values whose documented form the description wrongly rejects.
func reconcile(node any) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			reconcile(child)
		}
	case map[string]any:
		if bits, ok := node["default_member_permissions"].(string); ok {
			node["default_member_permissions"] = json.Number(bits)
		}
		attachments, _ := node["attachments"].([]any)
		for _, entry := range attachments {
			attachment, _ := entry.(map[string]any)
			if id, ok := attachment["id"].(json.Number); ok {
				attachment["id"] = id.String()
			}
		}
		reconcile(node["data"])
	}
}
