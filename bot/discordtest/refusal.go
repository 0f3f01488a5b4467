package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// A refusal is one of Discord's error responses.
type refusal struct {
	status int
	blame  string // what the bot did wrong; empty if it could not have known

	Code       int             `json:"code"`
	Message    string          `json:"message"`
	Errors     json.RawMessage `json:"errors,omitempty"`
	RetryAfter *float64        `json:"retry_after,omitempty"`
	Global     *bool           `json:"global,omitempty"`
}

func refuse(status, code int, message string) refusal {
	return refusal{status: status, Code: code, Message: message}
}

var (
	unknownRoute       = refuse(http.StatusNotFound, 0, "404: Not Found")
	unauthorized       = refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
	unknownApplication = refuse(http.StatusNotFound, 10002, "Unknown Application")
	unknownChannel     = refuse(http.StatusNotFound, 10003, "Unknown Channel")
	unknownMessage     = refuse(http.StatusNotFound, 10008, "Unknown Message")
	unknownWebhook     = refuse(http.StatusNotFound, 10015, "Unknown Webhook")
	unknownInteraction = refuse(http.StatusNotFound, 10062, "Unknown interaction")
	tooManyPins        = refuse(http.StatusBadRequest, 30003, "Maximum number of pins reached")
	tooManyAttachments = refuse(http.StatusBadRequest, 30015, "Maximum number of attachments reached")
	tooManyCommands    = refuse(http.StatusBadRequest, 30032, "Maximum number of application commands reached")
	tooManyCreated     = refuse(http.StatusTooManyRequests, 30034, "Max number of daily application command creates has been reached")
	tooManyFollowUps   = refuse(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
	missingAccess      = refuse(http.StatusForbidden, 50001, "Missing Access")
	entryPointRemoved  = refuse(http.StatusBadRequest, 50240, "You cannot remove this app's Entry Point command in a bulk update operation")
	rateLimited        = refuse(http.StatusTooManyRequests, 0, "You are being rate limited.")
	tooLarge           = refuse(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	alreadyAnswered    = refuse(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	blockedClient      = refuse(http.StatusForbidden, 40333, "internal network error")
	emptyMessage       = refuse(http.StatusBadRequest, 50006, "Cannot send an empty message")
	expiredToken       = refuse(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	invalidBody        = refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
	invalidJSON        = refuse(http.StatusBadRequest, 50109, "The request body contains invalid JSON.")
)

// because makes the refusal fail the test.
func (r refusal) because(format string, args ...any) *refusal {
	r.blame = fmt.Sprintf(format, args...)
	return &r
}

func (r refusal) blameless() *refusal {
	r.blame = ""
	return &r
}

// encode is for the stand-in's own types, all of which have a JSON form.
func encode[V any](value V) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
