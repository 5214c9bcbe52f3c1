CREATE TABLE "browser_commands" (
	"id" uuid PRIMARY KEY NOT NULL,
	"browser_id" uuid NOT NULL,
	"sealed" "bytea" NOT NULL,
	"sent" boolean DEFAULT false NOT NULL,
	"outcome" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "browser_recordings" (
	"capture_key" integer PRIMARY KEY NOT NULL,
	"browser_id" uuid NOT NULL,
	"target_id" text
);
--> statement-breakpoint
CREATE TABLE "browsers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"paired_at" timestamp with time zone DEFAULT now() NOT NULL,
	"connection" uuid,
	"connected_until" timestamp with time zone,
	"wrapped_key" "bytea",
	"swept" text
);
--> statement-breakpoint
CREATE TABLE "observations" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "observations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"browser_id" uuid NOT NULL,
	"target_id" text NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"detail" text NOT NULL,
	"facts" text NOT NULL,
	"seen_at" timestamp with time zone NOT NULL,
	"stored_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "targets" (
	"browser_id" uuid NOT NULL,
	"id" text NOT NULL,
	"title" text NOT NULL,
	"url" text NOT NULL,
	"allows_scripts" boolean NOT NULL,
	"last_number" integer DEFAULT 0 NOT NULL,
	"capture_key" integer,
	"connected_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "targets_browser_id_id_pk" PRIMARY KEY("browser_id","id")
);
--> statement-breakpoint
ALTER TABLE "browser_commands" ADD CONSTRAINT "browser_commands_browser_id_browsers_id_fk" FOREIGN KEY ("browser_id") REFERENCES "public"."browsers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "browser_recordings" ADD CONSTRAINT "browser_recordings_capture_key_recordings_capture_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."recordings"("capture_key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "browser_recordings" ADD CONSTRAINT "browser_recordings_browser_id_browsers_id_fk" FOREIGN KEY ("browser_id") REFERENCES "public"."browsers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "browsers" ADD CONSTRAINT "browsers_id_links_id_fk" FOREIGN KEY ("id") REFERENCES "public"."links"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observations" ADD CONSTRAINT "observations_target_fk" FOREIGN KEY ("browser_id","target_id") REFERENCES "public"."targets"("browser_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "targets" ADD CONSTRAINT "targets_browser_id_browsers_id_fk" FOREIGN KEY ("browser_id") REFERENCES "public"."browsers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "targets" ADD CONSTRAINT "targets_capture_key_captures_key_fk" FOREIGN KEY ("capture_key") REFERENCES "public"."captures"("key") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "observations_browser_id_target_id_id_index" ON "observations" USING btree ("browser_id","target_id","id");