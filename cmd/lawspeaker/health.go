package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"lawspeaker/bot"
	"lawspeaker/storage"
)

const healthTimeout = 2 * time.Second

type health struct {
	Discord  string `json:"discord"`
	Database string `json:"database"`
}

// listenForHealth takes the address at once, so that a mistake stops the start. Serve answers until its ctx ends.
func listenForHealth(address string, status *bot.Status, store *storage.Store, log *slog.Logger) (serve func(context.Context), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("health: %w", err)
	}
	log.Info("serving health", "url", "http://"+listener.Addr().String()+"/health")
	routes := http.NewServeMux()
	routes.HandleFunc("GET /health", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), healthTimeout)
		defer cancel()
		found, code := health{Discord: "ok", Database: "ok"}, http.StatusOK
		if !status.Connected() {
			found.Discord, code = "not connected", http.StatusServiceUnavailable
		}
		if err := store.Check(ctx); err != nil {
			found.Database, code = err.Error(), http.StatusServiceUnavailable
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		_ = json.NewEncoder(w).Encode(found) // the caller may have hung up
	})
	server := &http.Server{Handler: routes, ReadTimeout: healthTimeout}
	return func(ctx context.Context) {
		go func() {
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				log.Error("health is no longer served", "error", err)
			}
		}()
		<-ctx.Done()
		_ = server.Shutdown(context.Background()) // it fails only if its context ends
	}, nil
}
