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
	"golang.org/x/time/rate"

	"lawspeaker/commands"
)

const (
	requestTimeout = 10 * time.Second
	// channelRate stays under Discord's 50 requests a second.
	channelRate     = 40
	idleConnections = 128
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
	session.Client = &http.Client{Transport: &apiTransport{Transport: transport, base: base, clock: clock}, Timeout: requestTimeout}
	// Left to itself, discordgo sleeps past any deadline on a 429, and repeats a POST after a 502.
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	untimed := discordgo.WithClient(&http.Client{Transport: session.Client.Transport})
	return &api{session: session, untimed: untimed, global: rate.NewLimiter(channelRate, channelRate/4)}, nil
}

// An apiTransport checks the clock by each answer of Discord's API.
type apiTransport struct {
	*http.Transport
	// base is another host for those calls, or nil. discordgo fixes its URLs at start-up.
	base  *url.URL
	clock *Clock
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
	// A proxy's own failure has its date, and not Discord's.
	if err == nil && response.StatusCode < http.StatusMultipleChoices {
		t.clock.check(response)
	}
	return response, err
}

// byToken calls a route of one interaction. Such a route is used once, so its bucket is not kept.
func byToken[T any](a *api, method, path string, payload *T) error {
	_, err := call(a, discordgo.NewRatelimiter().LockBucket(""), method, path, payload)
	return err
}

// limited calls a route that counts against Discord's limits. Rather than sleep on its bucket, it says when to come back.
// Each bucket has one caller at a time.
func limited[T any](ctx context.Context, a *api, bucketID, method, path string, payload *T) ([]byte, error) {
	limits := a.limiter()
	bucket := limits.GetBucket(method + bucketID)
	if wait := limits.GetWaitTime(bucket, 1); wait > 0 {
		return nil, &commands.LaterError{Wait: wait}
	}
	if err := a.global.Wait(ctx); err != nil {
		return nil, &commands.LaterError{}
	}
	return call(a, limits.LockBucketObject(bucket), method, path, payload)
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
	// These two errors quote the URL, which can hold an interaction's token.
	if slow, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return nil, &commands.LaterError{Wait: slow.RetryAfter}
	}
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
