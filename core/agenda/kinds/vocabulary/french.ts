import type { Vocabulary } from './vocabulary.js';

export const FRENCH: Vocabulary = {
  client: `époux, consorts, bilan patrimonial, bilan annuel, revue annuelle, révision annuelle, rencontre annuelle,
    patrimonial, patrimoniale, audit patrimonial, découverte, premier rendez vous, premier rdv, r1, r2, r3,
    préparation retraite, préparation de la retraite, préparation à la retraite, préparer sa retraite, transmission,
    successorale, souscription, signature, arbitrage, rachat, versement, prêt immobilier, ouverture de compte,
    plan financier, planification financière, visite à domicile, recommandation, assurance voyage`,

  affair: `cliente(s), patrimoine, assurance vie, retraite, donation, héritage, scpi, pea, reer, celi, ferr, reee,
    prévoyance, défiscalisation, hypothèque`,

  honorific: `mme, mlle, monsieur, madame`,

  topic: `réunion, rencontre, entretien, bilan, revue, suivi, portefeuille, placement(s), épargne, fiscalité, impôts,
    assurance, contrat, projet, famille, proposition, conseil, notaire`,

  gathering: `webinaire, webconférence, interne, réunion d équipe, réunion équipe, point d équipe, point équipe,
    rencontre d équipe, déjeuner d équipe, repas d équipe, réunion d agence, réunion agence, réunion commerciale,
    réunion de service, réunion des associés, codir, comex, plénière, candidat, candidate, entretien d embauche,
    formation continue, société de gestion`,

  trade: `formation, conférence, séminaire, atelier, colloque, congrès, salon, fournisseur, partenaire, gérant,
    démarcheur, marchés, point marché, perspectives, réseautage, recrutement, démonstration, amf, acpr, lcb ft, 5 à 7,
    chambre de commerce, déjeuner conférence, grossiste, recruteur, mentorat, bénévolat, confrère(s), apporteur,
    inspecteur, expert comptable, afterwork, assureur, courtier`,

  office: `comité, conformité, équipe, associés, collaborateur(s), stagiaire, alternant, assistante, rh, point hebdo,
    point du lundi, réunion hebdo, réunion hebdomadaire, point hebdomadaire, point commercial,
    conseil d administration, assemblée générale, pot de départ, direction générale, rencontre hebdo,
    objectifs commerciaux, évaluation annuelle`,

  routine: `agence, cabinet, direction, hebdo, synchro, brief, représentant, informatique, logiciel, cocktail,
    adjointe, adjoint`,

  personal: `dentiste, médecin, kiné, kinésithérapeute, ostéo, ostéopathe, ophtalmo, dermato, pédiatre, psy,
    prise de sang, rdv médical, rendez vous médical, visite médicale, vétérinaire, coiffeur, coiffeuse,
    salle de sport, piscine, footing, entraînement, récupérer, aller chercher, déposer les enfants, crèche, garderie,
    nounou, sortie d école, réunion parents, garagiste, contrôle technique, plombier, perso, congé(s), rtt, vacances,
    férié, télétravail, absent, absente, absence, indisponible, ne pas déranger, ne pas réserver, pas de rdv,
    pas de rendez vous, bloquée, travail de fond, note(s) de frais, facturation, comptabilité, classement, veille,
    relances, prospection, paperasse, souper de famille, repas de famille, dîner de famille, natation, optométriste,
    massothérapie, devoirs, spectacle, cinéma, pneus, infolettre, physiothérapie, orthodontiste, podologue,
    radiologie, vaccin, esthéticienne, barbier, manucure, musculation, vélo, randonnée, patinage, cours de,
    conduire les enfants, service de garde, cpe, rencontre de parents, pressing, nettoyeur, bureau de poste, vidange,
    changement d huile, lave auto, électricien, déménageurs, commissions, réseaux sociaux, retours d appels, rappels,
    solfège, cantine, orthophoniste, boulangerie, déchetterie, ramoneur, chaudière, apéro, resto, anniv, tondre,
    lessive, colis, mairie, aquagym, chorale, sieste, bricolage, jardinage, kermesse, ringuette, pédago,
    déneigement, ski de fond, rénos, vernissage, ostéopathie, escalade, équitation, danse, gymnastique,
    course à pied, tournoi, pratique de, cardiologue, gynéco, dermatologue, supermarché,
    drive leclerc, bibliothèque, piscine municipale, messe, entre amis, chez maman, chez papa, chez mamie`,

  desk: `dossiers, courrier, dépenses, suivis, liste(s), rapports, formulaires, factures, tableau, paperasserie,
    dossier, simulation(s), formulaire, rapport, lettre(s), ordres, compta, paie, déclaration, pointage, tri,
    rangement, transactions, devis, facture, relance`,

  alone: `déjeuner, déj, petit déjeuner, dîner, souper, repas, café, pause, sport, marche, courses, docteur, école,
    enfant(s), maman, papa, en famille, anniversaire, personnel, privé, réservé, bloqué, libre, lecture, travail,
    banque, garage, concentration, pharmacie, épicerie, ménage, mamie, papi, papy, mémé, grand maman, grand papa,
    fils, fille(s), frère, sœur, soeur, ami(s), amie(s), copains, copines, voisins, fête, chien, maison,
    jardin, match, mariage, cadeau, cadeaux, chalet, hôpital, clinique`,

  task: `préparation, prépa, compte(s) rendu(s), administratif, administratives, mails, courriels, saisie, rédaction,
    tampon, battement, dossier à monter, à monter, à rédiger, à compléter, à préparer, à envoyer, compte rendu de`,

  chore: `préparer, rédiger, envoyer, finaliser, traiter, traitement, à faire, penser à, mettre à jour, commander,
    imprimer, classer, relire, numériser, ranger, réviser les notes, lire`,

  travel: `trajet, déplacement, route, en route, vol, avion, tgv, voiture, métro, aéroport, gare, voyage,
    retour bureau, retour au bureau, retour maison, transport, traversier, rer, autoroute, aller retour,
    covoiturage, navette, thalys`,

  heading: `départ pour, départ vers, aller à, aller chez, se rendre`,

  toward: `vers, pour, chez, retour, avant, après`,

  with: `avec`,

  and: `et`,

  contact: `rdv, rendez vous, appel, tél, téléphone, visio, visite`,

  filler: `le, la, les, l, un, une, de, du, des, d, au, aux, en, sur, mon, ma, mes, point, créneau, temps, plage,
    tâches, bureau, matin, midi, après midi, soir, semaine, hebdomadaire, mensuel, annuel, lundi, mardi, mercredi,
    jeudi, vendredi, tr`,

  busy: `occupé, occupée, occupé e, provisoire, sans titre`,
};
