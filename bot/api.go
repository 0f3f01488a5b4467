package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"lawspeaker/commands"
)

const (
	requestTimeout = 10 * time.Second
	// channelRate and channelBurst together stay under Discord's 50 requests in any second.
	channelRate, channelBurst = 44, 4
	idleConnections           = 128
	aheadOfEdits              = 2
	// callsPerLimiter bounds the buckets, of which discordgo keeps some for every channel ever posted in.
	// Forgetting them costs at worst a 429, which is waited out.
	callsPerLimiter = 10_000
)

// api makes REST calls through discordgo, with our own payloads and our own retries.
type api struct {
	session *discordgo.Session
	// untimed is for calls that bring their own deadline. A client's Timeout costs each a goroutine.
	untimed discordgo.RequestOption
	global  *rate.Limiter
	inLine  *semaphore.Weighted
	pause   *pause

	mu     sync.Mutex
	limits *discordgo.RateLimiter
	calls  int
}

func newAPI(token string, base *url.URL, clock *Clock) (*api, error) {
	session, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, fmt.Errorf("set up discordgo: %w", err)
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = idleConnections, idleConnections
	paused := new(pause)
	session.Client = &http.Client{Timeout: requestTimeout}
	session.Client.Transport = &apiTransport{Transport: transport, base: base, clock: clock, pause: paused}
	// Left to itself, discordgo sleeps past any deadline on a 429, and repeats a POST after a 502.
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	untimed := discordgo.WithClient(&http.Client{Transport: session.Client.Transport})
	return &api{
		session: session, untimed: untimed, pause: paused,
		global: rate.NewLimiter(channelRate, channelBurst), inLine: semaphore.NewWeighted(aheadOfEdits),
	}, nil
}

// An apiTransport reads from each answer of Discord's API what discordgo would drop: the time, and what a 429 means.
type apiTransport struct {
	*http.Transport
	// base is another host for those calls, or nil. discordgo fixes its URLs at start-up.
	base  *url.URL
	clock *Clock
	pause *pause
}

func (t *apiTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	// A file comes from a cache, whose date may be old.
	if request.URL.Host != "discord.com" {
		return t.Transport.RoundTrip(request)
	}
	if t.base != nil {
		moved, address := *request, *request.URL
		address.Scheme, address.Host = t.base.Scheme, t.base.Host
		moved.URL, moved.Host = &address, ""
		request = &moved
	}
	response, err := t.Transport.RoundTrip(request)
	switch {
	case err != nil:
		return nil, err
	case response.StatusCode == http.StatusTooManyRequests:
		return nil, t.pause.note(readRateLimit(response))
	// A proxy's own failure has its date, and not Discord's.
	case response.StatusCode < http.StatusMultipleChoices:
		t.clock.check(response)
	}
	return response, nil
}

// limited calls a route that counts against Discord's limits. Rather than sleep on its bucket, it says when to come back.
// Each bucket has one caller at a time.
func limited[T any](ctx context.Context, a *api, bucketID, method, path string, payload *T) ([]byte, error) {
	limits := a.limiter()
	bucket := limits.GetBucket(method + bucketID)
	if wait := max(limits.GetWaitTime(bucket, 1), a.pause.left()); wait > 0 {
		return nil, &commands.LaterError{Wait: wait}
	}
	if err := a.awaitTurn(ctx, method); err != nil {
		return nil, &commands.LaterError{}
	}
	if wait := a.pause.left(); wait > 0 {
		return nil, &commands.LaterError{Wait: wait}
	}
	return call(a, limits.LockBucketObject(bucket), method, path, payload)
}

// awaitTurn keeps to Discord's global limit. Few calls but edits are in line at once, so that a tracker never waits behind a backlog.
func (a *api) awaitTurn(ctx context.Context, method string) error {
	if method != http.MethodPatch {
		if err := a.inLine.Acquire(ctx, 1); err != nil {
			return err
		}
		defer a.inLine.Release(1)
	}
	return a.global.Wait(ctx)
}

func (a *api) limiter() *discordgo.RateLimiter {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.calls%callsPerLimiter == 0 {
		a.limits = discordgo.NewRatelimiter()
	}
	a.calls++
	return a.limits
}

func fetch[T any](ctx context.Context, a *api, path string) (found T, err error) {
	answer, err := limited(ctx, a, path, http.MethodGet, path, nothing)
	if err == nil {
		err = json.Unmarshal(answer, &found)
	}
	return found, err
}

// nothing is the payload of a request without a body.
var nothing *struct{}

func call[T any](a *api, locked *discordgo.Bucket, method, path string, payload *T) ([]byte, error) {
	contentType, body, err := encode(payload)
	if err != nil {
		return nil, errors.Join(err, locked.Release(nil))
	}
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	address := discordgo.EndpointAPI + path
	answer, err := a.session.RequestWithLockedBucket(method, address, contentType, body, locked, 0, a.untimed, discordgo.WithContext(ctx))
	// The error would quote the URL, which can hold an interaction's token.
	return answer, withoutURL(err)
}

func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

// rejection returns the status and Discord's code, if Discord answered with an error.
func rejection(err error) (status, code int) {
	rejected, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return 0, 0
	}
	if rejected.Message != nil {
		code = rejected.Message.Code
	}
	return rejected.Response.StatusCode, code
}
