info:
  description: 'Neighbours, analogies, verb classes and thematic roles. A GET takes one word, and its
    POST twin takes many. Send `Accept: text/csv` for a table.'
  license:
    name: MIT
  title: verbspace
  version: 0.1.0
servers:
- url: /
security:
- {}
- bearer: []
- header: []
paths:
  /v1/models:
    get:
      operationId: models
      summary: The models and what each can answer.
      tags:
      - service
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Models'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /health:
    get:
      operationId: health
      summary: The process answers.
      tags:
      - service
      responses:
        '200':
          description: The process answers.
        '503':
          description: It is not.
  /ready:
    get:
      operationId: ready
      summary: A model is loaded.
      tags:
      - service
      responses:
        '200':
          description: A model is loaded.
        '503':
          description: It is not.
  /v1/{model}/neighbours:
    get:
      tags:
      - neighbours
      operationId: neighbours
      summary: The nearest words, by cosine.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: pos
        description: Only words whose usual part of speech is one of these.
        schema:
          type: array
          minItems: 1
          maxItems: 17
          items:
            type: string
            enum:
            - ADJ
            - ADP
            - ADV
            - AUX
            - CCONJ
            - DET
            - INTJ
            - NOUN
            - NUM
            - PART
            - PRON
            - PROPN
            - PUNCT
            - SCONJ
            - SYM
            - VERB
            - X
        required: false
        explode: true
        style: form
      - in: query
        name: lemmas
        description: Dictionary forms, each once, and not the word's own.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: min_score
        description: The least cosine.
        schema:
          type: number
          minimum: -1.0
          maximum: 1.0
        required: false
      - in: query
        name: exclude
        description: Relations, such as `antonym`, whose partners to leave out.
        schema:
          type: array
          minItems: 1
          maxItems: 10
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      - in: query
        name: exact
        description: Scan every word instead of using the index.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: candidates
        description: Rank only these.
        schema:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: cat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranked'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - neighbours
      operationId: neighbours_batch
      summary: The nearest words, by cosine.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NeighboursBatch'
            example:
              words:
              - cat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NeighboursBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/nearest:
    post:
      tags:
      - neighbours
      operationId: nearest
      summary: The words nearest to a sum of words, or to a vector.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NearestQuery'
            example:
              positive:
              - king
              - woman
              negative:
              - man
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Nearest'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/map:
    get:
      tags:
      - neighbours
      operationId: word_map
      summary: A word and its neighbours, laid out on a plane.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: pos
        description: Only words whose usual part of speech is one of these.
        schema:
          type: array
          minItems: 1
          maxItems: 17
          items:
            type: string
            enum:
            - ADJ
            - ADP
            - ADV
            - AUX
            - CCONJ
            - DET
            - INTJ
            - NOUN
            - NUM
            - PART
            - PRON
            - PROPN
            - PUNCT
            - SCONJ
            - SYM
            - VERB
            - X
        required: false
        explode: true
        style: form
      - in: query
        name: lemmas
        description: Dictionary forms, each once, and not the word's own.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: min_score
        description: The least cosine.
        schema:
          type: number
          minimum: -1.0
          maximum: 1.0
        required: false
      - in: query
        name: exclude
        description: Relations, such as `antonym`, whose partners to leave out.
        schema:
          type: array
          minItems: 1
          maxItems: 10
          items:
            type: string
            maxLength: 200
        required: false
        explode: true
        style: form
      - in: query
        name: exact
        description: Scan every word instead of using the index.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: cat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Map'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - neighbours
      operationId: word_map_batch
      summary: A word and its neighbours, laid out on a plane.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordMapBatch'
            example:
              words:
              - cat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordMapBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/words:
    get:
      tags:
      - words
      operationId: list_words
      summary: 'The model''s words, commonest first: all, or those that complete a prefix.'
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: prefix
        schema:
          type: string
          maxLength: 200
        required: false
        example: ca
      - in: query
        name: pos
        description: Only words whose usual part of speech is one of these.
        schema:
          type: array
          minItems: 1
          maxItems: 17
          items:
            type: string
            enum:
            - ADJ
            - ADP
            - ADV
            - AUX
            - CCONJ
            - DET
            - INTJ
            - NOUN
            - NUM
            - PART
            - PRON
            - PROPN
            - PUNCT
            - SCONJ
            - SYM
            - VERB
            - X
        required: false
        explode: true
        style: form
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 10000
        required: false
      - in: query
        name: offset
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Words'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/vector:
    get:
      tags:
      - words
      operationId: vector
      summary: A word's vector.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: pos
        description: Which entry, if the model has the word under several tags.
        schema:
          type: string
          enum:
          - ADJ
          - ADP
          - ADV
          - AUX
          - CCONJ
          - DET
          - INTJ
          - NOUN
          - NUM
          - PART
          - PRON
          - PROPN
          - PUNCT
          - SCONJ
          - SYM
          - VERB
          - X
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: cat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vector'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - words
      operationId: vector_batch
      summary: A word's vector.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VectorBatch'
            example:
              words:
              - cat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VectorBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/similarity:
    get:
      tags:
      - words
      operationId: similarity
      summary: The cosine of two words.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: a
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: cat
      - in: query
        name: b
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: dog
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Similarity'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - words
      operationId: similarity_batch
      summary: The cosine of each pair.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SimilarityBatch'
            example:
              pairs:
              - - cat
                - dog
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SimilarityBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/odd-one-out:
    post:
      tags:
      - words
      operationId: odd_one_out
      summary: The words, the least like the others first.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddOneOutQuery'
            example:
              words:
              - cat
              - dog
              - car
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OddOneOut'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/analogy:
    get:
      tags:
      - analogy
      operationId: analogy
      summary: a is to a_prime as b is to what?
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: a
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: man
      - in: query
        name: a_prime
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: woman
      - in: query
        name: b
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: king
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: method
        description: How to score.
        schema:
          type: string
          default: 3cosadd
          enum:
          - 3cosadd
          - 3cosmul
          - pair-distance
        required: false
      - in: query
        name: honest
        description: Keep the three given words as candidates.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: exact
        description: Scan every word instead of using the index.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analogy'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - analogy
      operationId: analogy_by_examples
      summary: Learns a relation from example pairs, and applies it to each word.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalogyByExamples'
            example:
              examples:
              - - cat
                - cats
              - - dog
                - dogs
              - - car
                - cars
              words:
              - king
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnalogyByExamplesReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/relations/{name}:
    get:
      tags:
      - analogy
      operationId: relation
      summary: A word's partners in a named relation. The name is that of the partner sought.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: name
        required: true
        schema:
          type: string
        example: perfective
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: use_dictionary
        description: Answer from the model's own list of pairs where it can.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: читать
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Partners'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - analogy
      operationId: relation_batch
      summary: A word's partners in a named relation. The name is that of the partner sought.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: name
        required: true
        schema:
          type: string
        example: perfective
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RelationBatch'
            example:
              words:
              - читать
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelationBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/classify/{name}:
    get:
      tags:
      - classes
      operationId: classify
      summary: A word's class, such as its aspect or transitivity.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: name
        required: true
        schema:
          type: string
        example: aspect
      - in: query
        name: use_dictionary
        description: Give the dictionary's answer where there is one.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: читать
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordClass'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - classes
      operationId: classify_batch
      summary: A word's class, such as its aspect or transitivity.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: name
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClassifyBatch'
            example:
              words:
              - читать
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassifyBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/classify:
    post:
      tags:
      - classes
      operationId: classify_by_examples
      summary: Learns classes from labelled examples, and applies them to each word.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClassesByExamples'
            example:
              examples:
                animal:
                - cat
                - dog
                person:
                - man
                - woman
              words:
              - king
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClassifyByExamplesReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/discover/{name}:
    get:
      tags:
      - classes
      operationId: discover
      summary: The members of a class in the whole vocabulary, most confident first.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: name
        required: true
        schema:
          type: string
        example: aspect
      - in: query
        name: label
        description: Only words of this class.
        schema:
          type: string
        required: false
      - in: query
        name: min_confidence
        schema:
          type: number
          default: 0.9
          minimum: 0.0
          maximum: 1.0
        required: false
      - in: query
        name: novel
        description: Only words that the dictionary lacks.
        schema:
          type: boolean
          default: false
        required: false
        example: true
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 10000
        required: false
      - in: query
        name: offset
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Discoveries'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/features:
    get:
      tags:
      - features
      operationId: role_features
      summary: What a verb's agent or patient is like before, during and after the event.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: role
        description: Whose features.
        schema:
          type: string
          enum:
          - agent
          - patient
        required: true
        example: patient
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: method
        description: The ranker, or one of Lebani and Lenci's models.
        schema:
          type: string
          default: auto
          enum:
          - auto
          - distributional
          - coreference
          - full
        required: false
      - in: query
        name: phase
        description: Only what holds at this time.
        schema:
          type: string
          enum:
          - before
          - during
          - after
        required: false
      - in: query
        name: use_dictionary
        description: With `auto`, answer from the model's own list where it can.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: verb
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: arrest
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Features'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - features
      operationId: role_features_batch
      summary: What a verb's agent or patient is like before, during and after the event.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleFeaturesBatch'
            example:
              role: patient
              verbs:
              - arrest
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleFeaturesBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/typicality:
    get:
      tags:
      - features
      operationId: role_typicality
      summary: How well an adjective or a verb describes a verb's agent or patient, and when.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: verb
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: arrest
      - in: query
        name: role
        description: Whom the word is to describe.
        schema:
          type: string
          enum:
          - agent
          - patient
        required: true
        example: patient
      - in: query
        name: phase
        description: Score it for this time, and not for its likeliest.
        schema:
          type: string
          enum:
          - before
          - during
          - after
        required: false
      - in: query
        name: use_dictionary
        description: Answer from the model's own list where it can.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: afraid
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Typicality'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - features
      operationId: role_typicality_batch
      summary: How well an adjective or a verb describes a verb's agent or patient, and when.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleTypicalityBatch'
            example:
              verb: arrest
              role: patient
              words:
              - afraid
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleTypicalityBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/fillers:
    get:
      tags:
      - roles
      operationId: role_fillers
      summary: The nouns that typically have a role.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: role
        description: Which role.
        schema:
          type: string
          enum:
          - agent
          - patient
          - recipient
          - instrument
          - location
        required: true
        example: patient
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: use_dictionary
        description: Add the nouns of the model's own list.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: verb
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: arrest
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fillers'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - roles
      operationId: role_fillers_batch
      summary: The nouns that typically have a role.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleFillersBatch'
            example:
              role: patient
              verbs:
              - arrest
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleFillersBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/of:
    get:
      tags:
      - roles
      operationId: roles_of
      summary: The roles that a noun typically has.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: thief
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RolesOf'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - roles
      operationId: roles_of_batch
      summary: The roles that a noun typically has.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RolesOfBatch'
            example:
              words:
              - thief
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RolesOfBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/fit:
    get:
      tags:
      - roles
      operationId: role_fit
      summary: How well a noun suits a role.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: verb
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: arrest
      - in: query
        name: role
        description: Which role.
        schema:
          type: string
          enum:
          - agent
          - patient
          - recipient
          - instrument
          - location
        required: true
        example: patient
      - in: query
        name: agent
        description: The event's agent, if it is known.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: patient
        description: The event's patient, if it is known.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: use_dictionary
        description: Heed the nouns that the model's list gives the verb.
        schema:
          type: boolean
          default: true
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: thief
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fit'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - roles
      operationId: role_fit_batch
      summary: How well a noun suits a role.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleFitBatch'
            example:
              verb: arrest
              role: patient
              words:
              - thief
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleFitBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/frames:
    get:
      tags:
      - frames
      operationId: role_frames
      summary: The cases, prepositions or particles that a verb takes, commonest first, with their nouns.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: verb
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: помогать
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Frames'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - frames
      operationId: role_frames_batch
      summary: The cases, prepositions or particles that a verb takes, commonest first, with their nouns.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleFramesBatch'
            example:
              verbs:
              - помогать
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleFramesBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/roles/examples:
    get:
      tags:
      - frames
      operationId: role_examples
      summary: Sentences of the corpus for a verb, a frame, a noun or a feature, the easiest first.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: role
        description: Only with a participant in this role.
        schema:
          type: string
          enum:
          - agent
          - patient
          - recipient
          - instrument
          - location
        required: false
        example: patient
      - in: query
        name: marker
        description: 'A case, a preposition with its case, or a particle: `Dat`, `на+Acc`, `に`, `on`,
          `object`.'
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: word
        description: Only with this noun.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: feature
        description: Only where the participant has this feature, by its word, gloss or construction.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: verb
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: eat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Examples'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - frames
      operationId: role_examples_batch
      summary: Sentences of the corpus for a verb, a frame, a noun or a feature, the easiest first.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleExamplesBatch'
            example:
              role: patient
              verbs:
              - eat
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoleExamplesBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/verb:
    get:
      tags:
      - verb
      operationId: verb_entry
      summary: All that the model knows of a verb, from any of its forms.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      - in: query
        name: k
        description: How many results.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: unfiltered
        description: Show offensive words and misspellings too.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: word
        description: In any form or spelling.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: true
        example: arrested
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerbEntry'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      tags:
      - verb
      operationId: verb_entry_batch
      summary: All that the model knows of a verb, from any of its forms.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerbEntryBatch'
            example:
              words:
              - arrested
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerbEntryBatchReply'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/annotate:
    post:
      tags:
      - annotate
      operationId: annotate
      summary: Labels the verbs of a text, or of many.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnotateQuery'
            example:
              layer: aspect
              text: Он читал книгу.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Annotated'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/inception/{layer}/train:
    post:
      tags:
      - inception
      operationId: inception_train
      summary: The model is fixed, so nothing is learnt.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ignored'
            example: {}
      responses:
        '204':
          description: Done.
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/inception/{layer}/predict:
    post:
      tags:
      - inception
      operationId: inception_predict
      summary: The document as it came, with suggestions added.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InceptionRequest'
            example:
              typeSystem: <typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier"><types><typeDescription><name>webanno.custom.Aspect</name><supertypeName>uima.tcas.Annotation</supertypeName><features><featureDescription><name>value</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription><featureDescription><name>inception_internal_predicted</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription></features></typeDescription></types></typeSystemDescription>
              document:
                xmi: <xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" xmi:version="2.0"><cas:Sofa
                  xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="Он читал книгу."/><cas:View
                  sofa="1" members=""/></xmi:XMI>
              metadata:
                layer: webanno.custom.Aspect
                feature: value
                anchoringMode: characters
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Suggested'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/label-studio/{layer}/health:
    get:
      tags:
      - label-studio
      operationId: label_studio_health
      summary: Label Studio's check before each batch.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/label-studio/{layer}/setup:
    post:
      tags:
      - label-studio
      operationId: label_studio_setup
      summary: 'Checks the labelling config: this is the one call whose failure Label Studio shows.'
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LabelStudioSetup'
            example: {}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/label-studio/{layer}/train:
    post:
      tags:
      - label-studio
      operationId: label_studio_train
      summary: Gives the model's version. The model is fixed, so nothing is stored or learnt.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ignored'
            example: {}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/label-studio/{layer}/webhook:
    post:
      tags:
      - label-studio
      operationId: label_studio_webhook
      summary: Gives the model's version. The model is fixed, so nothing is stored or learnt.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ignored'
            example: {}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/label-studio/{layer}/predict:
    post:
      tags:
      - label-studio
      operationId: label_studio_predict
      summary: One prediction for each task, under the names that the labelling config uses.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LabelStudioRequest'
            example:
              label_config: <View><Labels name="aspect" toName="text"><Label value="Perf"/><Label value="Imp"/></Labels><Text
                name="text" value="$text"/></View>
              tasks:
              - data:
                  text: Он читал книгу.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Predictions'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/doccano/{layer}:
    post:
      tags:
      - doccano
      operationId: doccano
      summary: Spans for doccano's auto-labelling.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoccanoRequest'
            example:
              text: Он читал книгу.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoccanoSpans'
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/{model}/tools/brat/{layer}:
    post:
      tags:
      - brat
      operationId: brat
      summary: Text-bound annotations for brat, by id. The body is the plain text.
      parameters:
      - in: path
        name: model
        required: true
        schema:
          type: string
        example: ru
      - in: path
        name: layer
        required: true
        schema:
          type: string
        example: aspect
      - in: query
        name: min_confidence
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 1.0
        required: false
      - in: query
        name: labels
        description: 'The tool''s names for our labels, split by semicolons or commas: `perfective:Perf;imperfective:Imp`.'
        schema:
          type: string
          default: ''
          pattern: ^([^:,;]+:[^:,;]+([,;][^:,;]+:[^:,;]+)*)?$
        required: false
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: Он читал книгу.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
openapi: 3.0.3
components:
  schemas:
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        word:
          type: string
          description: The word that is unknown.
        suggestions:
          type: array
          items:
            type: string
        errors:
          type: object
          description: By parameter.
          additionalProperties:
            type: string
        models:
          type: array
          description: Those that have the feature.
          items:
            type: string
      required:
      - detail
      - status
      - title
      - type
      additionalProperties: false
    Model:
      type: object
      properties:
        name:
          type: string
        release:
          type: string
        language:
          type: string
        words:
          type: integer
        dimensions:
          type: integer
        classifiers:
          type: array
          items:
            type: string
        labels:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        relations:
          type: array
          items:
            type: string
        roles:
          type: array
          items:
            type: string
        tables:
          type: array
          items:
            type: string
        layers:
          type: array
          items:
            type: string
        sources:
          type: array
          items:
            type: object
            additionalProperties:
              type: string
      required:
      - classifiers
      - dimensions
      - labels
      - language
      - layers
      - name
      - relations
      - release
      - roles
      - sources
      - tables
      - words
      additionalProperties: false
    Models:
      type: object
      properties:
        models:
          type: array
          items:
            $ref: '#/components/schemas/Model'
      required:
      - models
      additionalProperties: false
    Neighbour:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        pos:
          type: string
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        form:
          type: string
          description: With `lemmas`, the form that was scored.
      required:
      - frequency
      - pos
      - score
      - word
      additionalProperties: false
    Ranked:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        origin:
          type: string
          enum:
          - source
          - corpus
          - parts
          description: 'Its vector: published, inferred from text, or composed.'
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        parts:
          type: array
          description: The words that its vector is composed of.
          items:
            type: string
        did_you_mean:
          type: array
          description: If it is a known misspelling.
          items:
            type: string
        alternatives:
          type: array
          description: Other words that are written so.
          items:
            type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Neighbour'
        skipped:
          type: array
          description: The `candidates` that are unknown.
          items:
            type: string
      required:
      - frequency
      - key
      - origin
      - results
      - word
      additionalProperties: false
    FailedItem:
      type: object
      properties:
        word:
          type: string
        error:
          $ref: '#/components/schemas/Problem'
      required:
      - error
      - word
      additionalProperties: false
    NeighboursBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Ranked'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    NeighboursBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        pos:
          type: array
          minItems: 1
          maxItems: 17
          description: Only words whose usual part of speech is one of these.
          items:
            type: string
            enum:
            - ADJ
            - ADP
            - ADV
            - AUX
            - CCONJ
            - DET
            - INTJ
            - NOUN
            - NUM
            - PART
            - PRON
            - PROPN
            - PUNCT
            - SCONJ
            - SYM
            - VERB
            - X
        lemmas:
          type: boolean
          default: false
          description: Dictionary forms, each once, and not the word's own.
        min_score:
          type: number
          minimum: -1.0
          maximum: 1.0
          description: The least cosine.
        exclude:
          type: array
          minItems: 1
          maxItems: 10
          description: Relations, such as `antonym`, whose partners to leave out.
          items:
            type: string
            maxLength: 200
        exact:
          type: boolean
          default: false
          description: Scan every word instead of using the index.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        candidates:
          type: array
          minItems: 1
          maxItems: 10000
          description: Rank only these.
          items:
            type: string
            maxLength: 200
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    NearestQuery:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        pos:
          type: array
          minItems: 1
          maxItems: 17
          description: Only words whose usual part of speech is one of these.
          items:
            type: string
            enum:
            - ADJ
            - ADP
            - ADV
            - AUX
            - CCONJ
            - DET
            - INTJ
            - NOUN
            - NUM
            - PART
            - PRON
            - PROPN
            - PUNCT
            - SCONJ
            - SYM
            - VERB
            - X
        lemmas:
          type: boolean
          default: false
          description: Dictionary forms, each once, and not the word's own.
        min_score:
          type: number
          minimum: -1.0
          maximum: 1.0
          description: The least cosine.
        exclude:
          type: array
          minItems: 1
          maxItems: 10
          description: Relations, such as `antonym`, whose partners to leave out.
          items:
            type: string
            maxLength: 200
        exact:
          type: boolean
          default: false
          description: Scan every word instead of using the index.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        candidates:
          type: array
          minItems: 1
          maxItems: 10000
          description: Rank only these.
          items:
            type: string
            maxLength: 200
        positive:
          type: array
          minItems: 0
          maxItems: 1000
          description: Words to add.
          items:
            type: string
            maxLength: 200
        negative:
          type: array
          minItems: 0
          maxItems: 1000
          description: Words to subtract.
          items:
            type: string
            maxLength: 200
        vector:
          type: array
          minItems: 1
          maxItems: 10000
          description: In place of words. Of any length.
          items:
            type: number
      additionalProperties: false
    Nearest:
      type: object
      properties:
        keys:
          type: array
          items:
            type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Neighbour'
        skipped:
          type: array
          description: The `candidates` that are unknown.
          items:
            type: string
      required:
      - keys
      - results
      additionalProperties: false
    Placed:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        pos:
          type: string
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        form:
          type: string
          description: With `lemmas`, the form that was scored.
        at:
          type: array
          description: x and y.
          items:
            type: number
      required:
      - at
      - frequency
      - pos
      - score
      - word
      additionalProperties: false
    Map:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        origin:
          type: string
          enum:
          - source
          - corpus
          - parts
          description: 'Its vector: published, inferred from text, or composed.'
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        parts:
          type: array
          description: The words that its vector is composed of.
          items:
            type: string
        did_you_mean:
          type: array
          description: If it is a known misspelling.
          items:
            type: string
        alternatives:
          type: array
          description: Other words that are written so.
          items:
            type: string
        at:
          type: array
          description: x and y.
          items:
            type: number
        results:
          type: array
          items:
            $ref: '#/components/schemas/Placed'
      required:
      - at
      - frequency
      - key
      - origin
      - results
      - word
      additionalProperties: false
    WordMapBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Map'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    WordMapBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        pos:
          type: array
          minItems: 1
          maxItems: 17
          description: Only words whose usual part of speech is one of these.
          items:
            type: string
            enum:
            - ADJ
            - ADP
            - ADV
            - AUX
            - CCONJ
            - DET
            - INTJ
            - NOUN
            - NUM
            - PART
            - PRON
            - PROPN
            - PUNCT
            - SCONJ
            - SYM
            - VERB
            - X
        lemmas:
          type: boolean
          default: false
          description: Dictionary forms, each once, and not the word's own.
        min_score:
          type: number
          minimum: -1.0
          maximum: 1.0
          description: The least cosine.
        exclude:
          type: array
          minItems: 1
          maxItems: 10
          description: Relations, such as `antonym`, whose partners to leave out.
          items:
            type: string
            maxLength: 200
        exact:
          type: boolean
          default: false
          description: Scan every word instead of using the index.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    Word:
      type: object
      properties:
        word:
          type: string
        pos:
          type: string
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
      required:
      - frequency
      - pos
      - word
      additionalProperties: false
    Words:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Word'
        total:
          type: integer
      required:
      - results
      - total
      additionalProperties: false
    Vector:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        origin:
          type: string
          enum:
          - source
          - corpus
          - parts
          description: 'Its vector: published, inferred from text, or composed.'
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        parts:
          type: array
          description: The words that its vector is composed of.
          items:
            type: string
        did_you_mean:
          type: array
          description: If it is a known misspelling.
          items:
            type: string
        alternatives:
          type: array
          description: Other words that are written so.
          items:
            type: string
        pos:
          type: string
        vector:
          type: array
          description: Of length 1.
          items:
            type: number
      required:
      - frequency
      - key
      - origin
      - pos
      - vector
      - word
      additionalProperties: false
    VectorBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Vector'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    VectorBatch:
      type: object
      properties:
        pos:
          type: string
          enum:
          - ADJ
          - ADP
          - ADV
          - AUX
          - CCONJ
          - DET
          - INTJ
          - NOUN
          - NUM
          - PART
          - PRON
          - PROPN
          - PUNCT
          - SCONJ
          - SYM
          - VERB
          - X
          description: Which entry, if the model has the word under several tags.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    Similarity:
      type: object
      properties:
        a:
          type: string
        b:
          type: string
        keys:
          type: array
          items:
            type: string
        score:
          type: number
        origins:
          type: array
          description: Of the two vectors.
          items:
            type: string
      required:
      - a
      - b
      - keys
      - origins
      - score
      additionalProperties: false
    SimilarityBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Similarity'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    SimilarityBatch:
      type: object
      properties:
        pairs:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: string
              maxLength: 200
      required:
      - pairs
      additionalProperties: false
    OddOneOutQuery:
      type: object
      properties:
        words:
          type: array
          minItems: 3
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    Oddness:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        score:
          type: number
          description: Its mean cosine to the other words.
      required:
      - key
      - score
      - word
      additionalProperties: false
    OddOneOut:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Oddness'
      required:
      - results
      additionalProperties: false
    Analogy:
      type: object
      properties:
        method:
          type: string
        keys:
          type: array
          items:
            type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Neighbour'
      required:
      - keys
      - method
      - results
      additionalProperties: false
    Neighbours:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        origin:
          type: string
          enum:
          - source
          - corpus
          - parts
          description: 'Its vector: published, inferred from text, or composed.'
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        parts:
          type: array
          description: The words that its vector is composed of.
          items:
            type: string
        did_you_mean:
          type: array
          description: If it is a known misspelling.
          items:
            type: string
        alternatives:
          type: array
          description: Other words that are written so.
          items:
            type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Neighbour'
      required:
      - frequency
      - key
      - origin
      - results
      - word
      additionalProperties: false
    AnalogyByExamplesReply:
      type: object
      properties:
        method:
          type: string
        skipped:
          type: array
          description: Examples with an unknown word.
          items:
            type: array
            items:
              type: string
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Neighbours'
            - $ref: '#/components/schemas/FailedItem'
      required:
      - method
      - skipped
      - items
      additionalProperties: false
    AnalogyByExamples:
      type: object
      properties:
        examples:
          type: array
          minItems: 0
          maxItems: 1000
          description: Pairs of a word and its answer.
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: string
              maxLength: 200
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        method:
          type: string
          default: auto
          enum:
          - auto
          - 3cosavg
          - lrcos
          - lrcosp
          description: How to learn the relation.
        exact:
          type: boolean
          default: false
          description: Scan every word instead of using the index. `auto` ignores it.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
      required:
      - examples
      - words
      additionalProperties: false
    Partner:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        source:
          type: string
          enum:
          - dictionary
          - model
          description: Listed, or predicted.
      required:
      - score
      - source
      - word
      additionalProperties: false
    Partners:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Partner'
        reason:
          type: string
          enum:
          - wrong_direction
          - no_partner
          - none_found
          - not_a_verb
          description: Why a verb has no results.
      required:
      - key
      - results
      - word
      additionalProperties: false
    RelationBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Partners'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RelationBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        use_dictionary:
          type: boolean
          default: true
          description: Answer from the model's own list of pairs where it can.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    WordClass:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        label:
          type: string
        confidence:
          type: number
        probabilities:
          type: object
          additionalProperties:
            type: number
        source:
          type: string
          enum:
          - correction
          - dictionary
          - model
          description: Who answered.
        lemma:
          type: string
          description: What the label is that of.
        voice:
          type: string
          enum:
          - potential
          - passive
          - causative
          description: Given if the word is such a form of `lemma`.
      required:
      - confidence
      - key
      - label
      - lemma
      - probabilities
      - source
      - word
      additionalProperties: false
    ClassifyBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/WordClass'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    ClassifyBatch:
      type: object
      properties:
        use_dictionary:
          type: boolean
          default: true
          description: Give the dictionary's answer where there is one.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    LearntVerdict:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        label:
          type: string
        confidence:
          type: number
        probabilities:
          type: object
          additionalProperties:
            type: number
        source:
          type: string
          enum:
          - correction
          - dictionary
          - model
          description: Who answered.
        origin:
          type: string
          enum:
          - source
          - corpus
          - parts
          description: 'Its vector: published, inferred from text, or composed.'
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        parts:
          type: array
          description: The words that its vector is composed of.
          items:
            type: string
        did_you_mean:
          type: array
          description: If it is a known misspelling.
          items:
            type: string
        alternatives:
          type: array
          description: Other words that are written so.
          items:
            type: string
      required:
      - confidence
      - frequency
      - key
      - label
      - origin
      - probabilities
      - source
      - word
      additionalProperties: false
    ClassifyByExamplesReply:
      type: object
      properties:
        accuracy:
          type: number
          description: On the examples, cross-validated.
        folds:
          type: integer
        skipped:
          type: array
          description: Examples that are unknown.
          items:
            type: string
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/LearntVerdict'
            - $ref: '#/components/schemas/FailedItem'
      required:
      - accuracy
      - folds
      - skipped
      - items
      additionalProperties: false
    ClassesByExamples:
      type: object
      properties:
        examples:
          type: object
          description: Each label, with words that have it.
          additionalProperties:
            type: array
            minItems: 0
            maxItems: 10000
            items:
              type: string
              maxLength: 200
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - examples
      - words
      additionalProperties: false
    Discovery:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        label:
          type: string
        confidence:
          type: number
        novel:
          type: boolean
        forms:
          type: array
          description: 'Of a verb: those in the vocabulary.'
          items:
            type: string
      required:
      - confidence
      - label
      - novel
      - score
      - word
      additionalProperties: false
    Discoveries:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Discovery'
        total:
          type: integer
      required:
      - results
      - total
      additionalProperties: false
    Evidence:
      type: object
      properties:
        occurrences:
          type: integer
          description: Of the verb, with the role if one is asked, in the corpus.
        thin:
          type: boolean
          description: Fewer than 50.
        lent_by:
          type: array
          description: The verbs whose evidence eked it out.
          items:
            type: string
      required:
      - occurrences
      - thin
      additionalProperties: false
    Feature:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        construction:
          type: string
        phase:
          type: string
          nullable: true
        gloss:
          type: string
        source:
          type: string
          enum:
          - dictionary
          - model
          description: Listed, or predicted.
        count:
          type: integer
          description: How often the corpus says it of this participant. Null if it was not counted.
          nullable: true
      required:
      - construction
      - count
      - gloss
      - phase
      - score
      - source
      - word
      additionalProperties: false
    Features:
      type: object
      properties:
        verb:
          type: string
        key:
          type: string
          description: The entry that answered.
        role:
          type: string
        evidence:
          $ref: '#/components/schemas/Evidence'
        method:
          type: string
        results:
          type: array
          items:
            $ref: '#/components/schemas/Feature'
        reason:
          type: string
          description: Why there are none.
      required:
      - evidence
      - key
      - method
      - results
      - role
      - verb
      additionalProperties: false
    RoleFeaturesBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Features'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RoleFeaturesBatch:
      type: object
      properties:
        role:
          type: string
          enum:
          - agent
          - patient
          description: Whose features.
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        method:
          type: string
          default: auto
          enum:
          - auto
          - distributional
          - coreference
          - full
          description: The ranker, or one of Lebani and Lenci's models.
        phase:
          type: string
          enum:
          - before
          - during
          - after
          description: Only what holds at this time.
        use_dictionary:
          type: boolean
          default: true
          description: With `auto`, answer from the model's own list where it can.
        verbs:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - role
      - verbs
      additionalProperties: false
    Typicality:
      type: object
      properties:
        verb:
          type: string
        key:
          type: string
          description: The entry that answered.
        role:
          type: string
        evidence:
          $ref: '#/components/schemas/Evidence'
        word:
          type: string
        verb_key:
          type: string
        score:
          type: number
          description: From 0 to 1.
        phase:
          type: string
          description: The likeliest.
          nullable: true
        construction:
          type: string
          description: The reading of the word that was scored.
        gloss:
          type: string
        source:
          type: string
          enum:
          - dictionary
          - model
          description: Listed, or predicted.
        reason:
          type: string
          description: Given if the verb lacks the role, or the word is not judged.
      required:
      - evidence
      - key
      - phase
      - role
      - score
      - source
      - verb
      - verb_key
      - word
      additionalProperties: false
    RoleTypicalityBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Typicality'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RoleTypicalityBatch:
      type: object
      properties:
        verb:
          type: string
          minLength: 1
          maxLength: 200
          description: In any form or spelling.
        role:
          type: string
          enum:
          - agent
          - patient
          description: Whom the word is to describe.
        phase:
          type: string
          enum:
          - before
          - during
          - after
          description: Score it for this time, and not for its likeliest.
        use_dictionary:
          type: boolean
          default: true
          description: Answer from the model's own list where it can.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - role
      - verb
      - words
      additionalProperties: false
    Filler:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        count:
          type: integer
          description: In this role, in the corpus.
        source:
          type: string
          enum:
          - dictionary
          - corpus
          - lent
          description: Listed, seen, or seen with like verbs.
      required:
      - count
      - score
      - source
      - word
      additionalProperties: false
    Fillers:
      type: object
      properties:
        verb:
          type: string
        key:
          type: string
          description: The entry that answered.
        role:
          type: string
        evidence:
          $ref: '#/components/schemas/Evidence'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Filler'
        reason:
          type: string
          description: Why there are none.
      required:
      - evidence
      - key
      - results
      - role
      - verb
      additionalProperties: false
    RoleFillersBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Fillers'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RoleFillersBatch:
      type: object
      properties:
        role:
          type: string
          enum:
          - agent
          - patient
          - recipient
          - instrument
          - location
          description: Which role.
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        use_dictionary:
          type: boolean
          default: true
          description: Add the nouns of the model's own list.
        verbs:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - role
      - verbs
      additionalProperties: false
    VerbRole:
      type: object
      properties:
        word:
          type: string
        score:
          type: number
        role:
          type: string
      required:
      - role
      - score
      - word
      additionalProperties: false
    RolesOf:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        results:
          type: array
          items:
            $ref: '#/components/schemas/VerbRole'
      required:
      - key
      - results
      - word
      additionalProperties: false
    RolesOfBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/RolesOf'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RolesOfBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    Fit:
      type: object
      properties:
        verb:
          type: string
        key:
          type: string
          description: The entry that answered.
        role:
          type: string
        evidence:
          $ref: '#/components/schemas/Evidence'
        word:
          type: string
        verb_key:
          type: string
        score:
          type: number
          description: From 0 to 1, on one scale for all verbs.
        source:
          type: string
          enum:
          - dictionary
          - model
          description: Whether it is listed.
      required:
      - evidence
      - key
      - role
      - score
      - source
      - verb
      - verb_key
      - word
      additionalProperties: false
    RoleFitBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Fit'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RoleFitBatch:
      type: object
      properties:
        verb:
          type: string
          minLength: 1
          maxLength: 200
          description: In any form or spelling.
        role:
          type: string
          enum:
          - agent
          - patient
          - recipient
          - instrument
          - location
          description: Which role.
        agent:
          type: string
          minLength: 1
          maxLength: 200
          description: The event's agent, if it is known.
        patient:
          type: string
          minLength: 1
          maxLength: 200
          description: The event's patient, if it is known.
        use_dictionary:
          type: boolean
          default: true
          description: Heed the nouns that the model's list gives the verb.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - role
      - verb
      - words
      additionalProperties: false
    Counted:
      type: object
      properties:
        word:
          type: string
        count:
          type: integer
      required:
      - count
      - word
      additionalProperties: false
    Frame:
      type: object
      properties:
        marker:
          type: string
          description: 'A case, a preposition with its case, or a particle: `Dat`, `на+Acc`, `に`, `on`,
            `object`.'
        count:
          type: integer
          description: 0 if only the verb's aspect partner shows it.
        share:
          type: number
          description: Of the verb's uses. One use may have several.
        fillers:
          type: array
          items:
            $ref: '#/components/schemas/Counted'
      required:
      - count
      - fillers
      - marker
      - share
      additionalProperties: false
    Frames:
      type: object
      properties:
        verb:
          type: string
        key:
          type: string
          description: The entry that answered.
        evidence:
          $ref: '#/components/schemas/Evidence'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
      required:
      - evidence
      - key
      - results
      - verb
      additionalProperties: false
    RoleFramesBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Frames'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RoleFramesBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        verbs:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - verbs
      additionalProperties: false
    Mark:
      type: object
      properties:
        start:
          type: integer
          description: In code points.
        end:
          type: integer
          description: Exclusive.
        text:
          type: string
        label:
          type: string
          enum:
          - verb
          - agent
          - patient
          - recipient
          - instrument
          - location
          - complement
          - feature
          description: A complement has no role.
      required:
      - end
      - label
      - start
      - text
      additionalProperties: false
    Example:
      type: object
      properties:
        text:
          type: string
        source:
          type: string
        licence:
          type: string
        spans:
          type: array
          items:
            $ref: '#/components/schemas/Mark'
      required:
      - licence
      - source
      - spans
      - text
      additionalProperties: false
    Examples:
      type: object
      properties:
        verb:
          type: string
        key:
          type: string
          description: The entry that answered.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Example'
        reason:
          type: string
          description: Why there are none.
      required:
      - key
      - results
      - verb
      additionalProperties: false
    RoleExamplesBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Examples'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    RoleExamplesBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        role:
          type: string
          enum:
          - agent
          - patient
          - recipient
          - instrument
          - location
          description: Only with a participant in this role.
        marker:
          type: string
          minLength: 1
          maxLength: 200
          description: 'A case, a preposition with its case, or a particle: `Dat`, `на+Acc`, `に`, `on`,
            `object`.'
        word:
          type: string
          minLength: 1
          maxLength: 200
          description: Only with this noun.
        feature:
          type: string
          minLength: 1
          maxLength: 200
          description: Only where the participant has this feature, by its word, gloss or construction.
        verbs:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - verbs
      additionalProperties: false
    Class:
      type: object
      properties:
        label:
          type: string
        confidence:
          type: number
        probabilities:
          type: object
          additionalProperties:
            type: number
        source:
          type: string
          enum:
          - correction
          - dictionary
          - model
          description: Who answered.
      required:
      - confidence
      - label
      - probabilities
      - source
      additionalProperties: false
    VerbEntry:
      type: object
      properties:
        word:
          type: string
          description: As it was sent.
        key:
          type: string
          description: The entry that answered.
        frequency:
          type: number
          description: 'Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown.'
          nullable: true
        classes:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Class'
        relations:
          type: object
          description: By relation. Opposites only if they are listed.
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Partner'
        evidence:
          $ref: '#/components/schemas/Evidence'
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        fillers:
          type: object
          description: By role.
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Filler'
        features:
          type: object
          description: Of the agent and the patient, in English.
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Feature'
        neighbours:
          type: array
          items:
            $ref: '#/components/schemas/Neighbour'
      required:
      - classes
      - fillers
      - frames
      - frequency
      - key
      - neighbours
      - relations
      - word
      additionalProperties: false
    VerbEntryBatchReply:
      type: object
      properties:
        items:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/VerbEntry'
            - $ref: '#/components/schemas/FailedItem'
      additionalProperties: false
      required:
      - items
    VerbEntryBatch:
      type: object
      properties:
        k:
          type: integer
          default: 10
          minimum: 1
          maximum: 1000
          description: How many results.
        unfiltered:
          type: boolean
          default: false
          description: Show offensive words and misspellings too.
        words:
          type: array
          minItems: 0
          maxItems: 10000
          items:
            type: string
            maxLength: 200
      required:
      - words
      additionalProperties: false
    AnnotateQuery:
      type: object
      properties:
        text:
          type: string
          maxLength: 200000
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: In place of `text`. The reply then has `items`.
          items:
            type: string
            maxLength: 200000
        layer:
          type: string
          minLength: 1
          maxLength: 200
          description: A classifier's name, or `roles`.
        min_confidence:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 1.0
        offsets:
          type: string
          default: codepoints
          enum:
          - codepoints
          - utf16
          description: What `start` and `end` count.
      required:
      - layer
      additionalProperties: false
    Extent:
      type: object
      properties:
        start:
          type: integer
        end:
          type: integer
          description: Exclusive.
        text:
          type: string
        key:
          type: string
          description: The lemma that was looked up.
      required:
      - end
      - key
      - start
      - text
      additionalProperties: false
    Span:
      type: object
      properties:
        start:
          type: integer
        end:
          type: integer
          description: Exclusive.
        text:
          type: string
        key:
          type: string
          description: The lemma that was looked up.
        label:
          type: string
        confidence:
          type: number
        source:
          type: string
        verb:
          $ref: '#/components/schemas/Extent'
        fit:
          type: number
          nullable: true
        features:
          type: array
          items:
            $ref: '#/components/schemas/Feature'
      required:
      - confidence
      - end
      - key
      - label
      - start
      - text
      additionalProperties: false
    Item:
      type: object
      properties:
        spans:
          type: array
          items:
            $ref: '#/components/schemas/Span'
        note:
          type: string
          description: Given if the text, or part of it, is in another language.
        index:
          type: integer
          description: Of its text in `texts`, from 0.
      required:
      - index
      - spans
      additionalProperties: false
    Annotated:
      type: object
      properties:
        spans:
          type: array
          description: Given for `text`.
          items:
            $ref: '#/components/schemas/Span'
        note:
          type: string
          description: Given if the text, or part of it, is in another language.
        items:
          type: array
          description: Given for `texts`, in their order.
          items:
            $ref: '#/components/schemas/Item'
      additionalProperties: false
    Ignored:
      type: object
      properties: {}
    Document:
      type: object
      properties:
        xmi:
          type: string
      required:
      - xmi
    Range:
      type: object
      properties:
        begin:
          type: integer
        end:
          type: integer
      required:
      - begin
      - end
    Metadata:
      type: object
      properties:
        layer:
          type: string
        feature:
          type: string
        anchoringMode:
          type: string
          default: characters
          enum:
          - characters
          - singleToken
          - tokens
          - sentences
          description: ''
        range:
          default: null
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: object
            nullable: true
      required:
      - feature
      - layer
    Tag:
      type: object
      properties:
        tag:
          type: string
      required:
      - tag
    Target:
      type: object
      properties:
        type:
          type: string
        feature:
          type: string
      required:
      - feature
      - type
    Tagset:
      type: object
      properties:
        tags:
          type: array
          items:
            $ref: '#/components/schemas/Tag'
        targets:
          type: array
          items:
            $ref: '#/components/schemas/Target'
    InceptionRequest:
      type: object
      properties:
        min_confidence:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 1.0
        labels:
          type: string
          default: ''
          pattern: ^([^:,;]+:[^:,;]+([,;][^:,;]+:[^:,;]+)*)?$
          description: 'The tool''s names for our labels, split by semicolons or commas: `perfective:Perf;imperfective:Imp`.'
        typeSystem:
          type: string
        document:
          $ref: '#/components/schemas/Document'
        metadata:
          $ref: '#/components/schemas/Metadata'
        tagsets:
          type: array
          default: null
          items:
            $ref: '#/components/schemas/Tagset'
          nullable: true
      required:
      - document
      - metadata
      - typeSystem
    Suggested:
      type: object
      properties:
        document:
          type: string
      required:
      - document
      additionalProperties: false
    Status:
      type: object
      properties:
        status:
          type: string
        model_class:
          type: string
        model_version:
          type: string
      required:
      - model_version
      - status
      additionalProperties: false
    LabelStudioSetup:
      type: object
      properties:
        schema:
          type: string
          default: null
          maxLength: 200000
          description: The labelling config.
          nullable: true
        label_config:
          type: string
          default: null
          maxLength: 200000
          description: The same, as `predict` names it.
          nullable: true
    LabelStudioRequest:
      type: object
      properties:
        min_confidence:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 1.0
        labels:
          type: string
          default: ''
          pattern: ^([^:,;]+:[^:,;]+([,;][^:,;]+:[^:,;]+)*)?$
          description: 'The tool''s names for our labels, split by semicolons or commas: `perfective:Perf;imperfective:Imp`.'
        tasks:
          type: array
          description: Objects with `data`. One without a usable text gets an empty prediction.
          items:
            nullable: true
        label_config:
          type: string
          maxLength: 200000
      required:
      - label_config
      - tasks
    Prediction:
      type: object
      properties:
        model_version:
          type: string
        score:
          type: number
        result:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - model_version
      - result
      - score
      additionalProperties: false
    Predictions:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Prediction'
      required:
      - results
      additionalProperties: false
    DoccanoRequest:
      type: object
      properties:
        min_confidence:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 1.0
        labels:
          type: string
          default: ''
          pattern: ^([^:,;]+:[^:,;]+([,;][^:,;]+:[^:,;]+)*)?$
          description: 'The tool''s names for our labels, split by semicolons or commas: `perfective:Perf;imperfective:Imp`.'
        text:
          type: string
          maxLength: 200000
        offsets:
          type: string
          default: utf16
          enum:
          - codepoints
          - utf16
          description: doccano counts UTF-16 units by default.
      required:
      - text
      additionalProperties: false
    DoccanoSpan:
      type: object
      properties:
        label:
          type: string
        start_offset:
          type: integer
        end_offset:
          type: integer
      required:
      - end_offset
      - label
      - start_offset
      additionalProperties: false
    DoccanoSpans:
      type: object
      properties:
        spans:
          type: array
          items:
            $ref: '#/components/schemas/DoccanoSpan'
      required:
      - spans
      additionalProperties: false
  responses:
    Problem400:
      description: The request is not valid HTTP.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: API keys are on, and the request has no valid one.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: The model, the feature or the word is unknown.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: This part of the model was trained by another version. Build the model again.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: The body is too large, or the request needs too much memory.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: A parameter is missing, unknown or out of range.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: The rate limit is reached. Retry-After says for how long.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: There is no room for the request, or its model is damaged. Retry-After says when to
        ask.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
    header:
      type: apiKey
      in: header
      name: X-API-Key
